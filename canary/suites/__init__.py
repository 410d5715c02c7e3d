"""Suites: the prompts that a canary asks."""
