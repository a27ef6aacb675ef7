"""The command line: argument parsing, and what the commands share."""
