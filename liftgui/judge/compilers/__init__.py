"""From a source file to a command, built as a judge would build it."""
