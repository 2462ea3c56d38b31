"""From what a bot missed to what it is taught: the list of misses, a lesson's effects, and saving it."""
