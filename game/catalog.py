"""The only list of the games, in the launcher's order."""

from game.modes.blackwhite.entry import BLACKWHITE
from game.modes.defense.entry import DEFENSE
from game.modes.othello.entry import OTHELLO
from game.modes.rpg.entry import RPG
from game.modes.twenty48.entry import TWENTY48

GAMES = {game.id: game for game in (DEFENSE, RPG, OTHELLO, TWENTY48, BLACKWHITE)}
