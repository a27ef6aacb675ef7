"""One module for each command. `describe` gives its arguments; `run` returns the exit status."""
