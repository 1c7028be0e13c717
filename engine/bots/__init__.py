"""Computer players. They have no rules of their own: the engine checks their moves."""

from dampfross.engine.bots.bot import Bot
from dampfross.engine.bots.roster import BOTS, bot_label, make_bot
from dampfross.engine.bots.table import PLAYER_NAMES, UnfinishedError, play_game

__all__ = ["BOTS", "PLAYER_NAMES", "Bot", "UnfinishedError", "bot_label", "make_bot", "play_game"]
