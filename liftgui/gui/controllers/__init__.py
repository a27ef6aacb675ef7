"""How cases get into the window and out of it: opening, watching, saving and generating."""
