"""The `console` section."""

from refusals.settings.base import Section


class ConsoleSettings(Section):
    pass
