"""Internal: assembles the proxy, the scheduler, the console and the metrics."""
