"""Chat platforms. Each has a file that knows its wire format, and the rest does what they all need."""
