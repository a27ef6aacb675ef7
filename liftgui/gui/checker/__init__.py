"""Check My Program: the panel, its options and its report."""
