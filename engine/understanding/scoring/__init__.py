"""Named features, their learned weights, and the search for the best readings."""
