"""Two classic search puzzles, solved and shown. The manual's "code" page is the map."""
