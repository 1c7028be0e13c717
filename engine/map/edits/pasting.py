"""Putting a piece down: on another map, or elsewhere on its own."""

from functools import cached_property

from dampfross.engine.map.areas import Area
from dampfross.engine.map.document import Map
from dampfross.engine.map.edits.items import update_references
from dampfross.engine.map.edits.painting import paint_symbols
from dampfross.engine.map.edits.pieces import Piece, clear, copy
from dampfross.engine.map.edits.relocate import Losses, Reshaped, relocate
from dampfross.engine.map.hexes import Hex
from dampfross.engine.map.kinds import rebuilt
from dampfross.engine.map.kinds.base import Paste, Relocation
from dampfross.engine.map.kinds.countries import lost_countries, refit_countries
from dampfross.engine.map.kinds.terrains import add_terrains
from dampfross.engine.map.motion import Motion
from dampfross.engine.map.territory import Territory
from dampfross.engine.messages import Message, some


def paste(map: Map, territory: Territory, piece: Piece, motion: Motion) -> Reshaped:
    """The piece replaces all that it covers, except for labels."""
    landed = _put_down(map, territory, piece, motion)
    pasted = update_references(landed.map, Relocation(map, lambda at: at))
    notes = landed.notes
    if motion.source.pointy != motion.target.pointy:
        turned = Message(
            "piece-turned", "This map's hexes stand the other way, so the piece turns by 30°."
        )
        notes = (turned, *notes)
    return landed._replace(map=pasted, notes=notes)


class Move:
    """An area lifted from its map. Each `to` starts from that map, so no harm adds up."""

    def __init__(self, map: Map, territory: Territory, area: Area) -> None:
        self._map, self._territory, self._area = map, territory, area
        self.piece = copy(map, territory, area)

    @cached_property
    def _rest(self) -> Reshaped:
        return clear(self._map, self._territory, self._area)

    def to(self, motion: Motion) -> Reshaped:
        """Ferries with an end in the area, and hexes of the special-run table, follow."""
        before = self._map
        if motion == Motion(before.layout, before.layout):
            return Reshaped(before, self._territory, self._area)

        def where(at: Hex) -> Hex | None:
            if at not in self._area:
                return at
            return to if (to := motion(at)) in before.grid else None

        landed = _put_down(self._rest.map, self._rest.territory, self.piece, motion)
        move = Relocation(before, where, motion, landed.territory)
        moved = update_references(landed.map, move)
        map = rebuilt(moved, lambda kind: kind.finish_move(moved, move, self._area))
        # A country whose moved part falls off may live on in the part that stayed.
        losses = Losses(**landed.losses | move.losses | {"countries": lost_countries(before, map)})
        notes = tuple(it for it in landed.notes if it.code != "joined-by-name")
        return Reshaped(map, landed.territory, landed.area, losses, notes)


def _put_down(map: Map, territory: Territory, piece: Piece, motion: Motion) -> Reshaped:
    def where(at: Hex) -> Hex | None:
        return to if (to := motion(at)) in map.grid else None

    arrived = relocate(piece.map, piece.territory, where, motion)
    symbols = {to: piece.map.symbol_at(at) for at in piece.area if (to := where(at))}
    area, notes = frozenset(symbols), list[Message]()
    declared, local = add_terrains(map, piece.map, notes)
    ground = paint_symbols(declared, ((at, local.get(it, it)) for at, it in symbols.items()))
    paste = Paste(arrived.map, area)
    board = rebuilt(ground, lambda kind: kind.paste(ground, paste))
    if piece.territory:
        owners = {at: name for at, name in territory.items() if at not in area}
        board, land = refit_countries(board, territory, {**owners, **arrived.territory}, area, ())
    else:
        drained = [at for at in area if not map.is_land(at)]
        board, land = refit_countries(board, territory, territory, area, drained)
    if paste.renamed:
        notes.append(Message("names-taken", "Renamed: {changes}.", changes=some(paste.renamed)))
    if paste.joined:
        notes.append(Message("joined-by-name", "Added to {names}.", names=some(paste.joined)))
    covered = Losses(
        **paste.losses, countries=lost_countries(map, board), hexes=len(piece.area) - len(area)
    )
    tidied = rebuilt(board, lambda kind: kind.tidy(board, map))
    return Reshaped(tidied, land, area, arrived.losses + covered, (*notes, *paste.notes))
