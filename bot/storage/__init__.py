"""The SQLite file: every line of SQL, and the records that it holds."""
