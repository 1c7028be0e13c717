"""The names that a board prints in some of its hexes."""

import re
from collections.abc import Sequence
from random import Random

from dampfross.engine.map import Hex, HexNames, Map, Naming
from dampfross.engine.map.names import naming_from, repeats_names
from dampfross.engine.tracing.ocr import Text

HEX_NAME = re.compile(r"\b([A-Z]{1,2}) ?(\d{1,3})\b")


def printed_naming(map: Map, texts: Sequence[Text]) -> Naming | None:
    """The naming that most of the names in hexes agree on."""
    read: dict[Hex, str] = {}
    for text in texts:
        at = map.layout.hex_at(*text.centre.tolist())
        if (match := HEX_NAME.fullmatch(text.words)) and map.is_on_board(at):
            read[at] = match[1] + match[2]
    if len(read) < 6:
        return None

    def agreeing(naming: Naming) -> dict[Hex, str]:
        names = HexNames(map.grid, naming)
        return {at: it for at, it in read.items() if names.of(at) == it}

    lot = Random(0)
    draws = (lot.sample(sorted(read.items()), 3) for _ in range(60))
    namings = {naming_from(map.grid, dict(it)) for it in draws}
    fitting = [agreeing(it) for it in namings if it and not repeats_names(map.grid, it)]
    most = max(fitting, key=lambda it: (len(it), sorted(it)), default={})
    return naming_from(map.grid, most) if len(most) >= max(6, len(read) / 3) else None
