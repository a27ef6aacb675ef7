"""The user's own program, line by line: its arrays beside the places, and all else below them."""
