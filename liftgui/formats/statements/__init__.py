"""Finds the samples in a problem statement: plain text, Markdown, HTML or a source comment."""
