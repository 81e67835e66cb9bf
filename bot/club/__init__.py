"""What spans tables: records, nights and a server's settings."""
