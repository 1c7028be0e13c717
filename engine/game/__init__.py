"""A game of Dampfross, from the first roll to the winner."""

from dampfross.engine.game.board import Board
from dampfross.engine.game.building import BuildRoll, BuildTurn
from dampfross.engine.game.entries import EntryTurn
from dampfross.engine.game.events import Ending, Event, Outcome
from dampfross.engine.game.game import DICE, Game
from dampfross.engine.game.log import describe
from dampfross.engine.game.moves import (
    Build,
    BuildCrossing,
    Buy,
    Close,
    Done,
    IllegalMoveError,
    Joint,
    Move,
    Pass,
    Roll,
    Run,
)
from dampfross.engine.game.notation import NotationError, parse_move
from dampfross.engine.game.odds import Odds, race_odds
from dampfross.engine.game.record import GameRecord, Phase, Player, Setup
from dampfross.engine.game.steps import DiceStep, Step

__all__ = [
    "DICE",
    "Board",
    "Build",
    "BuildCrossing",
    "BuildRoll",
    "BuildTurn",
    "Buy",
    "Close",
    "DiceStep",
    "Done",
    "Ending",
    "EntryTurn",
    "Event",
    "Game",
    "GameRecord",
    "IllegalMoveError",
    "Joint",
    "Move",
    "NotationError",
    "Odds",
    "Outcome",
    "Pass",
    "Phase",
    "Player",
    "Roll",
    "Run",
    "Setup",
    "Step",
    "describe",
    "parse_move",
    "race_odds",
]
