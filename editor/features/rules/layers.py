"""Rules being edited: the layers that they are merged from, and the designer's on top."""

from enum import Enum, auto
from typing import Any

from dampfross.editor.features.rules.keys import Key, flat, nested
from dampfross.engine.rules import PLAYER_COUNTS, RuleChanges, Rules, merge_changes, rules_data
from dampfross.engine.rules.merging import UNGROUPED


class Origin(Enum):
    DEFAULT = auto()
    MAP = auto()
    FILE = auto()
    DESIGNER = auto()


class RuleLayers:
    def __init__(self, map_changes: RuleChanges) -> None:
        self._layers: dict[Origin, dict[Key, Any]] = {
            Origin.DEFAULT: flat({**UNGROUPED, **rules_data(Rules())}),
            Origin.MAP: flat(merge_changes(map_changes)),
            Origin.FILE: {},
            Origin.DESIGNER: {},
        }

    def use_file(self, changes: RuleChanges) -> None:
        self._layers[Origin.FILE] = flat(merge_changes(changes))

    def source(self, key: Key) -> Origin:
        return self._sources(key)[-1]

    def value(self, key: Key) -> Any:
        return self._layers[self.source(key)][key]

    def set(self, key: Key, value: object) -> None:
        self._layers[Origin.DESIGNER][key] = value

    def value_beneath(self, key: Key) -> Any:
        """What `reset` would bring back."""
        return self._layers[self._sources(key)[-2:][0]][key]

    def reset(self, key: Key) -> None:
        """Take the top layer's value away. The map's can only be overruled, by the default."""
        if self.source(key) is Origin.MAP:
            self.set(key, self.value_beneath(key))
        elif self.source(key) is not Origin.DEFAULT:
            del self._layers[self.source(key)][key]

    def set_or_drop(self, key: Key, value: object) -> None:
        """Like `set`, but it is no change of the designer's if the layers beneath give it."""
        self._layers[Origin.DESIGNER].pop(key, None)
        if self.value(key) != value:
            self.set(key, value)

    def default(self, key: Key) -> Any:
        return self._layers[Origin.DEFAULT][key]

    def for_file(self) -> RuleChanges:
        """What the file and the designer set, also where that is the default."""
        return nested(self._layers[Origin.FILE] | self._layers[Origin.DESIGNER])

    def for_map(self) -> RuleChanges:
        """The map's changes with those on top, less what has been set back to its default."""
        default, over = self._layers[Origin.DEFAULT], flat(self.for_file())
        values = self._layers[Origin.MAP] | over
        changes = nested({k: it for k, it in values.items() if k not in over or it != default[k]})
        targets = list(changes.get("end", {}).get("target", {}).values())
        if len(targets) == len(PLAYER_COUNTS) and len(set(targets)) == 1:
            changes["end"]["target"] = targets[0]
        return changes

    def _sources(self, key: Key) -> list[Origin]:
        return [source for source, values in self._layers.items() if key in values]
