"""Runs commands under limits, measures them, and leaves no process behind."""
