"""A tab's cases: the document that owns them, and the table and the form that show them."""
