"""Records a run of the user's program, line by line."""
