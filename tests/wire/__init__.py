"""The real `cardnight run` process against a Discord on loopback."""
