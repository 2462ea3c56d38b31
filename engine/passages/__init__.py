"""Cuts a Markdown or text document into passages."""
