"""What is made of stored conversations for the person who looks after a bot: lists, misses and figures."""
