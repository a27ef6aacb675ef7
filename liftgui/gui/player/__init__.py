"""The scene's view, the player, and the bars and panels around them."""
