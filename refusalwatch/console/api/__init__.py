"""The JSON API. The pages call these same functions."""

from refusalwatch.console.api import canaries, compare, promoted, refusals, reviews, runs, traffic

ROUTERS = [
    module.router for module in (canaries, runs, traffic, refusals, reviews, promoted, compare)
]
