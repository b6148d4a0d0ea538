"""Keeps the party and the family record in SQLite."""
