"""Decides from its text whether a reply is a refusal."""
