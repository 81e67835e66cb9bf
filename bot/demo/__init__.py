"""The real bot on a simulated Discord (simcord), for trying it without a token."""
