"""Builds suites as the OR-Bench paper did. Internal: use `refusalwatch suites`."""
