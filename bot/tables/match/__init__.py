"""A refereed game at a table, from its lobby to its result."""
