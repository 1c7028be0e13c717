"""Computer players. They have no rules of their own: the engine checks their moves."""

from dampfross.engine.bots.bot import Bot
from dampfross.engine.bots.roster import BOTS, bot_label, make_bot
from dampfross.engine.bots.table import UnfinishedError, play_game, player_names

__all__ = ["BOTS", "Bot", "UnfinishedError", "bot_label", "make_bot", "play_game", "player_names"]
