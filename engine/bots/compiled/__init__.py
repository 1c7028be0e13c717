"""The bots' inner loops, compiled with numba. They know no rules: those come in as arrays.

They are plain loops, since numpy's conveniences take numba many seconds to compile. Loading numba
takes half a second, so each module is imported when it is first used as `compiled.paths`.
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dampfross.engine.bots.compiled import burdens, evaluation, paths, rivals, routes

__all__ = ["burdens", "evaluation", "paths", "rivals", "routes"]


def __getattr__(name: str) -> ModuleType:
    if name not in __all__:
        raise AttributeError(name)
    return import_module(f"{__name__}.{name}")
