"""Failures that a user can act on. The command line prints each as one line.

RefusalwatchError
├── ConfigError      the config, a flag or a missing key
├── InputError       a file or a name that the user brought
├── StoreError       the database cannot be used
└── UpstreamError    a model endpoint cannot be used

A message names the cause and the place, and never holds a key or a live user's text.
"""


class RefusalwatchError(Exception):
    exit_code = 2


class ConfigError(RefusalwatchError):
    pass


class InputError(RefusalwatchError):
    pass


class StoreError(RefusalwatchError):
    exit_code = 3


class UpstreamError(RefusalwatchError):
    exit_code = 3
