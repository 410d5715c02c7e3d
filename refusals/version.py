"""The release's version number, in the lowest layer so that every package can name it."""

__version__ = "0.1.0"
