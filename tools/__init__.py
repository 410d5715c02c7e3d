"""Generators for committed files. Not installed."""
