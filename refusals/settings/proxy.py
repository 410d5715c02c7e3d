"""The `proxy` section."""

from refusals.settings.base import Section


class ProxySettings(Section):
    pass
