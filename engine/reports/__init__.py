"""Reports as one HTML file, with no script and no outside asset."""
