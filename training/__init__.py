"""Rebuilds and measures the `fast` detector. Not installed."""
