"""Reads requests and replies in the formats that providers use. No I/O."""
