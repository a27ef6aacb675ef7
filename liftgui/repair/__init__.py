"""Searches for a small change to the source that makes a failing program pass."""
