"""Builds and runs changed programs in bulk, to find the few that are worth a whole check.

bench  builds and runs them: a compiled language by `switching`, Python and Java by `hosting`
exam   the tests that they take
sieve  puts them through the exam, the cheapest test first
"""
