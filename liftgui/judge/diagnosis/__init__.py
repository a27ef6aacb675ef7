"""Explains a failure: the smallest input that shows it, the faulty line and the likely cause."""
