"""The games that findings point to. They are not stored, but played again from their seeds."""

from collections.abc import Iterable, Mapping

from dampfross.engine.files import game_text
from dampfross.engine.game import GameRecord
from dampfross.engine.lab.experiment import Experiment
from dampfross.engine.lab.results import GameRef, Results


def wanted_games(results: Results, games: Iterable[GameRef]) -> dict[GameRef, GameRecord | None]:
    """With the records of those that were kept."""
    return {game: results.kept(game) for game in games}


def game_record(experiment: Experiment, game: GameRef, kept: GameRecord | None) -> GameRecord:
    return kept or experiment.game(*game).record()


def game_files(
    experiment: Experiment, wanted: Mapping[GameRef, GameRecord | None]
) -> dict[GameRef, str]:
    """The text of each game's file."""
    return {game: game_text(game_record(experiment, game, kept)) for game, kept in wanted.items()}
