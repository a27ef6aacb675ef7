"""Errors, messages, progress, atomic writes and Cython support, for every other package."""
