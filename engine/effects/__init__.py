"""Runs the actions, model calls and waits that a turn yields."""
