"""From a file to the lab's results. No bot is loaded, and no game is played."""

from typing import Any

from dampfross.engine.bots import BOTS
from dampfross.engine.checks import Pointer, ProblemError
from dampfross.engine.checks.wording import brief
from dampfross.engine.files.disk import StrPath
from dampfross.engine.files.map_files import map_of
from dampfross.engine.files.reading import ParsedFile, read_file
from dampfross.engine.files.rules_files import rules_of
from dampfross.engine.game import Board, Game, GameRecord, Player, parse_move
from dampfross.engine.lab.experiment import Experiment, Variant
from dampfross.engine.lab.measures import HISTOGRAMS, MEANS, WINS, Kind, Measure
from dampfross.engine.lab.observer import Failure
from dampfross.engine.lab.results import Results, VariantTally
from dampfross.engine.lab.statistics import Sums
from dampfross.engine.map import Side
from dampfross.engine.messages import DampfrossError, Message
from dampfross.engine.rules import rules_for
from dampfross.engine.rules.gallery import Grievance

_ROUNDING = 1 + 1e-9


def load_results(path: StrPath) -> Results:
    """Read saved results. Raises `ProblemError`, with the line, if they are not sound."""
    return results_of(read_file(path, "lab"))


def results_of(parsed: ParsedFile) -> Results:
    data = parsed.data
    bots = [_bot(parsed, it, "bots", n) for n, it in enumerate(data["bots"])]
    variants = [_variant(parsed, n) for n in range(len(data["variants"]))]
    if data["played"] > data["games"]:
        raise _damaged(parsed, ("played",))
    table = bots, data["games"], int(data["seed"]), data["deal_starts"]
    grievance = Grievance(data["grievance"]) if "grievance" in data else None
    try:
        experiment = Experiment(variants, *table, grievance=grievance)
    except DampfrossError as fault:
        raise parsed.file_error(fault.message, "variants") from None
    results = Results(experiment, _temperaments=data.get("temperaments", ()))
    results.from_file, results.seconds = True, data.get("milliseconds", 0) / 1000
    results.given_up = _cause(data["given_up"]) if "given_up" in data else None
    for variant in range(len(variants)):
        _Restorer(parsed, results, variant).restore()
    return results


def _bot(parsed: ParsedFile, label: str, *pointer: str | int) -> str:
    """A name that has this label. That of someone's own bot has no file, so it cannot load."""
    if label.startswith("own-"):
        return f":{label.removeprefix('own-')}"
    if label not in BOTS:
        message = Message(
            "unknown-bot",
            "This version has no bot called “{name}”. Update the program.",
            name=brief(label),
        )
        raise parsed.file_error(message, *pointer)
    return label


def _variant(parsed: ParsedFile, variant: int) -> Variant:
    parsed_map = parsed.inline("map", "variants", variant)
    map = map_of(parsed_map)
    rules = rules_for(map, rules_of(parsed.inline("rules", "variants", variant)))
    with parsed_map.locating():
        board = Board(map, rules)
    try:
        board.check_new_game()
    except ProblemError as fault:
        raise ProblemError(parsed_map.locate(fault.problems)) from None
    return Variant(parsed.data["variants"][variant]["name"], board)


def _cause(data: dict[str, Any]) -> Message:
    return _Stored(data["code"], data["words"])


class _Stored(Message):
    """Words from a file, which are neither translated nor filled in."""

    def __str__(self) -> str:
        return self._template


def _damaged(parsed: ParsedFile, pointer: Pointer) -> ProblemError:
    message = Message(
        "bad-results",
        "These numbers cannot have come from the games in this file. It is damaged or was edited.",
    )
    return parsed.file_error(message, *pointer)


class _Restorer:
    """Fills one variant's tally."""

    def __init__(self, parsed: ParsedFile, results: Results, variant: int) -> None:
        self._parsed, self._results, self._variant = parsed, results, variant
        self._data = parsed.data["variants"][variant]
        self._at = "variants", variant
        self._tally: VariantTally = results.tallies[variant]
        self._tally.games = parsed.data["played"]
        self._measures = {(it.kind.value, it.name): it for it in self._tally.columns}

    def restore(self) -> None:
        tally = self._tally
        for n, game in enumerate(self._data.get("kept", ())):
            tally.records[game["number"]] = self._record(game, n)
        for n, figure in enumerate(self._data["figures"]):
            self._figure(figure, n)
        for name, counts in self._data.get("links", {}).items():
            link = self._link(name)
            self._require(counts[0] <= tally.finished, "links", name)
            tally.track[link], tally.trains[link] = counts
        for cause in self._data.get("unfinished", ()):
            tally.causes[cause["code"]] += cause["count"]
            record = tally.records.get(cause["number"])
            game = (record.players, record.moves) if record else ((), ())
            tally.failures.append(Failure(cause["number"], _cause(cause), *game))
        # A file that was cut short lacks games, or all that follows its figures.
        self._require(tally.finished + tally.causes.total() == tally.games, "figures")
        for kind in *HISTOGRAMS, Kind.SEAT:
            for measure in tally.measures(kind):
                self._require(tally.sums(measure).games == tally.finished, "figures")

    def _require(self, holds: bool, *pointer: str | int) -> None:
        if not holds:
            raise _damaged(self._parsed, (*self._at, *pointer))

    def _record(self, game: dict[str, Any], place: int) -> GameRecord:
        board, at = self._tally.board, (*self._at, "kept", place)
        for seat, player in enumerate(game["players"]):
            _bot(self._parsed, player["bot"], *at, "players", seat)
        pointer: Pointer = ("players",)
        try:
            played = Game(board, [Player(**it) for it in game["players"]])
            for n, move in enumerate(game.get("moves", ())):
                pointer = "moves", n
                played.play(parse_move(move))
        except DampfrossError as fault:
            raise self._parsed.file_error(fault.message, *at, *pointer) from None
        return played.record()

    def _figure(self, figure: dict[str, Any], place: int) -> None:
        tally, key = self._tally, (figure["measure"], figure.get("name", ""))
        if not (measure := self._measures.pop(key, None)):
            message = Message(
                "bad-results",
                "“{figure}” is no figure of this map, or is given twice.",
                figure=brief(" ".join(key)),
            )
            raise self._parsed.file_error(message, *self._at, "figures", place)
        sums = Sums(*map(float, figure["sums"].split()))
        self._require(_is_possible(sums, measure, tally), "figures", place, "sums")
        keys = {True: "typical", False: "typical_without"}
        typical = {present: figure[it] for present, it in keys.items() if it in figure}
        if not tally.records.keys() >= set(typical.values()):
            message = Message(
                "bad-results", "A game that is named here is missing. The file may be cut short."
            )
            raise self._parsed.file_error(message, *self._at, "figures", place)
        tally.restore(measure, sums, typical)
        if measure.kind in HISTOGRAMS:
            histogram = tally.histograms[measure.kind]
            histogram.update(dict(figure.get("counts", ())))
            self._require(histogram.total() == sums.games, "figures", place)
        pairing = self._results.pairings[self._variant - 1] if self._variant else None
        if pairing and "products" in figure and measure in pairing.columns:
            products = [float(it) for it in figure["products"].split()]
            pairing.products[:, pairing.columns[measure]] = products

    def _link(self, name: str) -> int:
        """As seen from its end with the lower id."""
        board = self._tally.board
        try:
            link = board.link_between(*sorted(board.ids[at] for at in Side.parse(name)))
        except (ValueError, KeyError, DampfrossError):
            link = None
        if link is None:
            message = Message("bad-results", "“{name}” is no link of this map.", name=brief(name))
            raise self._parsed.file_error(message, *self._at, "links", name)
        return link


def _is_possible(sums: Sums, measure: Measure, tally: VariantTally) -> bool:
    """Whether some games could add up to this."""
    games, y, x, yy, xy, xx = sums
    if not (0 < games <= tally.games and x >= games * measure.unit):
        return False
    if measure.kind in WINS and x > games * measure.unit * tally.players:
        return False
    if measure.kind not in MEANS and not (0 <= y <= x and yy <= y * y and 0 <= xy <= x * y):
        return False
    # The inequality of Cauchy and Schwarz.
    pairs = (y * y, games * yy), (x * x, games * xx), (xy * xy, xx * yy)
    return all(square <= product * _ROUNDING for square, product in pairs)
