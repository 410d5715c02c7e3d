"""Internal: the command line. Commands import what they need when they run."""
