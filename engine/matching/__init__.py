"""Finds a domain's words in a text that does not hold them whole."""
