"""Decides whether a source is safe to mutate: no mutant of it may affect the user's files.

allowlist    the check: every name must be defined by the source, or be on its language's allowlist
rules        each language's allowlist, and the safe forms of the calls that open a file
definitions  finds the names that a source defines
dead_code    finds the code that is never compiled
"""
