"""Commands, presses and reactions, on their way to a table."""
