"""Internal: forwards traffic unchanged and observes it."""
