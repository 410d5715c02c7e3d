"""The config file: one module for each of its sections."""
