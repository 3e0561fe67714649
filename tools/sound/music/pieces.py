"""Every piece. A screen asks for one by its name."""

from tools.sound.music.blackwhite import BLACK_AND_WHITE
from tools.sound.music.defense import BOSS, DEFENSE
from tools.sound.music.launcher import LAUNCHER
from tools.sound.music.othello import OTHELLO
from tools.sound.music.rpg import FIGHT, ROAD
from tools.sound.music.twenty48 import TWENTY48

PIECES = (LAUNCHER, DEFENSE, BOSS, ROAD, FIGHT, OTHELLO, TWENTY48, BLACK_AND_WHITE)
