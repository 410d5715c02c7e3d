"""The parts of the `fast` detector: text, then features, then a small network."""
