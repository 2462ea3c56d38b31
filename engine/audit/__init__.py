"""Judges the transcripts of any bot, with no labels and no domain."""
