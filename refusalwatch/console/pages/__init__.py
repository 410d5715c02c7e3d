"""The pages: each calls the functions of the API, and fills a template."""

from refusalwatch.console.pages import canaries, compare, promoted, refusals, runs, sign_in

ROUTERS = [module.router for module in (sign_in, canaries, runs, refusals, promoted, compare)]
