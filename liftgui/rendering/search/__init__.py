"""What the pictures of a search are made of: its tree, its queue and its code."""
