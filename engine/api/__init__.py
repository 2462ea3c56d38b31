"""The types that a host program gets and gives."""
