"""Internal: suites, runs, drift statistics and the schedule."""
