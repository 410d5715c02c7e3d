"""Internal: the whole story on a simulated provider, with no key and no network."""
