"""Benchmarks, run by hand. The manual's page on speed has the commands and the figures."""
