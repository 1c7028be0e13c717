"""The panel for the underlay."""

from dampfross.editor.panels.base import Panel


class TracingPanel(Panel):
    pass
