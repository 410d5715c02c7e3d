"""The web console and its JSON API. Internal: only the HTTP surface is public."""
