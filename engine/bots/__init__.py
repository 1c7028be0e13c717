"""Computer players. They have no rules of their own: the engine checks their moves."""

from dampfross.engine.bots.bot import Bot
from dampfross.engine.bots.table import BOTS, PLAYER_NAMES, make_bot, play_game

__all__ = ["BOTS", "PLAYER_NAMES", "Bot", "make_bot", "play_game"]
