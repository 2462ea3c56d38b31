"""Plumbing that knows nothing of dialogue."""
