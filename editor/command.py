"""One thing that the user can ask of the window."""

from typing import Literal, NamedTuple, TypeAlias

Needs: TypeAlias = Literal["nothing", "page", "map"]


class Command(NamedTuple):
    name: str
    title: str
    icon: str = ""
    keys: tuple[str, ...] = ()
    needs: Needs = "page"
    """What must be in front for it to be enabled."""
    checkable: bool = False
    group: str = ""
    """The menus list all commands of a group where they name it with `@`."""
