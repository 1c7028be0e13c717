"""The ruler."""

from dampfross.editor.tools.base import EditTool


class Ruler(EditTool):
    pass
