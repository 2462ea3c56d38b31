"""A bot over HTTP."""
