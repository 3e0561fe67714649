"""One sentence while it is written: whom it has named, and what it has come across."""

import ast
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.engine.content.formulas import FormulaError, Run, compile_formula
from game.modes.defense.sim.abilities.search import Search
from game.modes.defense.sim.abilities.vocabulary import Vocabulary
from game.modes.defense.sim.stats import PLAYER, Side
from game.modes.defense.view.descriptions.folding import Values, fold
from game.modes.defense.view.descriptions.phrases import Phrases


class Probe(NamedTuple):
    """A formula that its holder can work out at any time, and how to show the result."""

    run: Run
    show: Callable[[Any], str]


class Gift(NamedTuple):
    """A buff that a rule gives. A number that a formula decides is None."""

    buff: str
    strength: float | None
    duration: float | None


class Mention(NamedTuple):
    """Someone as an object, as a subject and as an owner."""

    who: str
    subject: str
    whose: str


@dataclass
class Draft:
    phrases: Phrases
    vocabulary: Vocabulary
    values: Values
    side: Side | None
    """Its holder's. A buff may be on anyone."""
    trigger: str = ""
    recipient: str | Search = "self"
    """Whom an action is for, unless it has a `to`."""
    titles: dict[str, str] = field(default_factory=dict)
    """What a role is called here, as a key under `ability.role`."""
    topic: str = "self"
    """The role that was named last, and that "it" stands for."""
    is_relative: bool = False
    """The next mention starts a clause such as "that is wounded"."""
    probes: list[Probe] = field(default_factory=list)
    """Those that have no place in the sentence yet."""
    blanks: dict[str, list[Probe]] = field(default_factory=dict)
    """By the mark that stands in the sentence for their values."""
    gifts: list[Gift] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.say = self.phrases.say
        self.titles["self"] = self.side or "holder"

    def fold(self, written: float | bool | str) -> ast.expr:
        return fold(written, self.values, self.vocabulary)

    def role(self, written: str) -> str:
        """`other` may be the target, and `source` the holder."""
        found = self.values.get(written)
        return found.id if isinstance(found, ast.Name) else written

    def mention(self, role: str) -> Mention:
        title, is_relative, self.is_relative = self.titles.get(role, role), self.is_relative, False
        is_known, self.topic = role == self.topic and title != PLAYER, role
        if not is_known and not is_relative:
            return self.mention_as(self.say(f"ability.role.{title}"))
        form = "relative" if is_relative else "personal"
        return Mention(
            self.say(f"ability.again.{title}"),
            self.say(f"ability.pronoun.{form}.subject"),
            self.say(f"ability.pronoun.{form}.whose"),
        )

    def mention_as(self, who: str) -> Mention:
        return Mention(
            who, self.say("ability.subject", who=who), self.say("ability.whose", who=who)
        )

    @contextmanager
    def calling(self, **roles: str) -> Iterator[None]:
        """Meanwhile, each of these names stands for another role."""
        outer = self.values
        self.values = {**outer, **{name: ast.Name(role) for name, role in roles.items()}}
        yield
        self.values = outer

    def watch(self, node: ast.expr, show: Callable[[Any], str]) -> None:
        """A formula that needs its trigger, as `target.health` does, has no present value."""
        if not isinstance(node, ast.Constant):
            with suppress(FormulaError):
                run = compile_formula(ast.unparse(node), self.vocabulary).run
                self.probes.append(Probe(run, show))

    def with_present(self, words: str, earlier: int = 0) -> str:
        """Leaves a blank after these words for the probes that came after the `earlier` ones."""
        probes, self.probes = self.probes[earlier:], self.probes[:earlier]
        if not (words and probes):
            return words
        self.blanks[mark := f"\0{len(self.blanks)}\0"] = probes
        return words + mark
