"""The source of the dashboards and alert rules. `python -m dashboards.build` writes them."""
