"""One turn from end to end, with no I/O."""
