"""Faults, played against the real command on loopback."""
