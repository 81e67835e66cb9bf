"""A view or a text as words and pictures, for whoever reads it."""
