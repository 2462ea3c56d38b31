"""Conversations, their queue, and what a Bot is made of."""
