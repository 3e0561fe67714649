"""`python -m examples.fireflies` opens the game. With arguments, it is `madang` with six games."""

import sys

from examples.fireflies import FIREFLIES
from game.catalog import GAMES
from game.cli import main

GAMES[FIREFLIES.id] = FIREFLIES
sys.argv[1:] = sys.argv[1:] or ["play", FIREFLIES.id]
main()
