"""Reads a source in any of the languages into one tree of statements."""
