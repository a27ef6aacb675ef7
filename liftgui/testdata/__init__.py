"""What the checker and the generator of test data know about a puzzle."""
