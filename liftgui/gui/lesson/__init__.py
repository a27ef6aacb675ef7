"""The lessons, which lead through a page of the manual one step at a time."""
