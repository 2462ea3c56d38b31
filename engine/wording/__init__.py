"""Puts tasks, values and changes into words, for the policy and the reply."""
