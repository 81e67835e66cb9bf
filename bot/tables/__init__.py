"""Each channel's table: its seats, host, game and deadlines. Chat uses `service` alone."""
