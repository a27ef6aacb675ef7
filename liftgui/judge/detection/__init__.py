"""Finds out by experiment which puzzle a program solves, and how it reads and writes."""
