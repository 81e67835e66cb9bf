"""Each channel's table: its seats, host, game, deadlines and chips, kept in SQLite."""
