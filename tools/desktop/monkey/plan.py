"""One seed's run: what is asked of it, and what it finds."""

import os
import shutil
from collections import Counter
from contextlib import redirect_stderr
from dataclasses import dataclass, field
from pathlib import Path

EXAMPLE_MODS = Path(__file__).parents[3] / "examples" / "mods"


@dataclass(frozen=True)
class Plan:
    seed: int
    events: int
    games: list[str]
    longest: int
    scratch: Path


@dataclass
class Findings:
    seen: Counter[str] = field(default_factory=Counter)
    packages: Counter[str] = field(default_factory=Counter)
    """Events by the game on screen, whatever lies over it."""
    unseen: set[str] = field(default_factory=set)
    stranded: set[str] = field(default_factory=set)
    illegible: set[str] = field(default_factory=set)
    errors: dict[str, str] = field(default_factory=dict)
    """By the line that raised it, the first report of each."""
    seconds: float = 0


def carry_out(plan: Plan) -> Findings:
    """In a new process. The seed also settles the language, and whether mods are installed."""
    home = plan.scratch / f"home-{plan.seed}"
    os.environ.update(MADANG_HOME=str(home), LANGUAGE="ko" if plan.seed % 3 == 0 else "en")
    if plan.seed % 2 == 0:
        shutil.copytree(EXAMPLE_MODS, home / "mods")
    from tools.desktop.monkey.run import run  # it needs the display

    # The game prints a mod's errors, and they are not exceptions.
    log = plan.scratch / f"log-{plan.seed}.txt"
    with log.open("w", encoding="utf-8") as file, redirect_stderr(file):
        return run(plan)
