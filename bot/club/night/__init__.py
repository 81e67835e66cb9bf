"""A night: up to 60 people, at tables in the threads of one channel."""
