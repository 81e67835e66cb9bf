"""Discord itself: commands, buttons and reactions in; the table, hands and answers out."""
