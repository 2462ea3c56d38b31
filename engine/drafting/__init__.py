"""A model drafts a domain, or more wordings for one, and a person approves."""
