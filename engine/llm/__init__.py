"""What a language model is asked, and what is done with its answers.

Only `client` and the modules that it sends, logs and caches through do I/O.
"""
