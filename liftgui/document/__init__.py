"""A document's cases, its source files and how they are saved. This package uses no Qt."""
