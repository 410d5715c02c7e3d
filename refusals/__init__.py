"""Internal: what the proxy and the canaries both need."""
