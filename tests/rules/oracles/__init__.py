"""Seeded random hands, played move for move in our rules and in an engine written by others."""
