"""Small pure generators, which propose every reading of each span and choose nothing."""
