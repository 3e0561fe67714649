"""Black and White 2 in the catalog: its options, share-code words and card text."""

from dataclasses import dataclass

from game.engine.board.levels import OPPONENT_HELP, hardest_beaten
from game.engine.mode.entry import GameEntry
from game.engine.mode.options import Options, flag
from game.engine.storage.share_codes import CodeWords

_OPPONENTS = [("opponent", level) for level in ("easy", "normal", "hard", "master")]
_RULE_SETS = [("rules_id", "classic"), ("rules_id", "broadcast")]
CODE_WORDS = CodeWords(number=5, words=[*_OPPONENTS, *_RULE_SETS, ("computer", 1)])


@dataclass(frozen=True)
class BlackWhiteOptions(Options):
    opponent: str | None = flag(OPPONENT_HELP)
    rules: str | None = flag("classic or broadcast.")
    seat: str | None = flag("Your seat against --opponent: 1 bids first, and 2 second.")


BLACKWHITE = GameEntry(
    "blackwhite", "game.modes.blackwhite", hardest_beaten, BlackWhiteOptions, CODE_WORDS
)
