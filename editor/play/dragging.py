"""Following the mouse link by link."""

from dampfross.engine.map import Hex, Layout


def extend_drag(layout: Layout, path: list[Hex], to: Hex) -> None:
    """Lead the path on to a hex without gaps. Going back over it takes links away."""
    for at in layout.line(path[-1], to)[1:]:
        if path[-2:-1] == [at]:
            path.pop()
        else:
            path.append(at)
