"""Finds which of a domain's intents, FAQ entries, passages or words a text means, though it is worded otherwise."""
