"""Pictures as files: PNG, SVG, GIF and PDF."""
