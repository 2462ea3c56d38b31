"""Commits the best reading, or asks."""
