"""Seeded walks through whole evenings, with every promise of a table checked at each step."""
