"""How a rule and a modifier are written, and the rows of `abilities` and `buffs` that hold them."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, model_validator

from game.engine.content.rows import RowContext, require_kept
from game.modes.defense.content.abilities import Ability, Buff, Param
from game.modes.defense.sim.abilities.actions.steps import MAX_STEPS, Step
from game.modes.defense.sim.abilities.fields import Amount, Condition, Grammar
from game.modes.defense.sim.abilities.glossary import STAT_HELP, explained
from game.modes.defense.sim.abilities.named_rows import named_rows
from game.modes.defense.sim.abilities.search import Who
from game.modes.defense.sim.abilities.synonyms import suggest_word
from game.modes.defense.sim.abilities.triggers import TRIGGERS
from game.modes.defense.sim.stats import STATS

MAX_RULES = 20
_OWN_FIELDS = {
    "timer": ("every", "clock", "phase"),
    "cast": ("aim", "reach", "price"),
    "hurt": ("below",),
}


def _one_of(what: str, known: dict[str, Any]) -> AfterValidator:
    def check(name: str) -> str:
        if name not in known:
            raise ValueError(f"there is no {what} '{name}'; {suggest_word(name, known)}")
        return name

    return AfterValidator(check)


def _refuse_several(value: object) -> object:
    if isinstance(value, list):
        raise ValueError("a rule has one trigger; write a rule for each")
    return value


TriggerName = Annotated[
    str,
    BeforeValidator(_refuse_several),
    _one_of("trigger", TRIGGERS),
    explained("triggers", {name: trigger.help for name, trigger in TRIGGERS.items()}),
]
StatName = Annotated[str, _one_of("stat", STATS), explained("stats", STAT_HELP)]


class RuleRow(Grammar):
    """When something happens, and its gates allow, it does its actions in order."""

    slips = (
        ("else", "write a second rule, with the opposite 'if'"),
        ("radius", "write 'if: distance(self, target) <= 2', or put it in a search under 'to'"),
    )

    when: TriggerName
    """Its trigger."""
    of: Literal["self", "units", "enemies"] | None = None
    """With a side, it fires when this happens to anyone on that side."""
    if_: Condition | None = Field(None, alias="if")
    """It fires only if this holds."""
    nth: Amount | None = None
    """It fires only every Nth time that `if` holds."""
    chance: Amount | None = None
    """The chance that it fires, from 0 to 1."""
    once: bool = False
    """It fires only once for each holder."""
    cooldown: Amount | None = None
    """The seconds after it fires in which it can't fire again for that holder."""
    every: Amount | None = None
    """For `timer`: the seconds between one time and the next."""
    clock: Literal["own", "battle"] | None = None
    """For `timer`: `battle` counts from the start of the battle, so all holders act together."""
    phase: Literal["before_moving", "after_moving", "after_attacks"] | None = None
    """For `timer`: when in the tick it fires."""
    aim: Literal["point", "enemy", "unit"] | None = None
    """For `cast`: what the player picks as its `target`."""
    reach: Amount | None = None
    """For `cast`: how far from its holder it can be aimed, in tiles."""
    price: Amount | None = None
    """For `cast`: the gold that it costs."""
    below: Amount | None = None
    """For `hurt`: it fires once, when its holder lives on with at most this share of its health."""
    to: Who | None = None
    """Whom its actions are for, unless they have a `to` of their own."""
    do: Annotated[list[Step], Field(min_length=1, max_length=MAX_STEPS)]
    """Its actions."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        for when, names in _OWN_FIELDS.items():
            for name in names:
                if getattr(self, name) is not None and self.when != when:
                    fix = "for every Nth time, write 'nth'" if name == "every" else "remove it"
                    raise ValueError(f"only 'when: {when}' takes '{name}'; {fix}")
        if self.when == "timer" and self.every is None:
            raise ValueError("a timer needs its seconds; add 'every: 1'")
        if self.below is not None and self.of not in (None, "self"):
            raise ValueError("'below' is about its own holder; remove 'of'")
        trigger = TRIGGERS[self.when]
        if self.of and (trigger.direct or self.of not in ("self", *trigger.subjects)):
            raise ValueError(f"'{self.when}' can't be 'of: {self.of}'; remove 'of'")
        return self


class ModifierRow(Grammar):
    """Changes a stat for as long as its holder has it: (base + each `plus`) times each `times`."""

    slips = (("seconds", "put the modifier in a buff, and give that with the action 'buff'"),)

    stat: StatName
    """The stat. One of the economy changes for the player, whoever holds the modifier."""
    base: Amount | None = None
    """Replaces the value in the row. Of several, the last in table order counts."""
    plus: Amount | None = None
    """Is added."""
    times: Amount | None = None
    """Multiplies."""
    to: Who | None = None
    """Whose stat it changes. Without it, its holder's."""
    if_: Condition | None = Field(None, alias="if")
    """It counts only while this holds. `other` is whoever it would change."""
    group: str | None = None
    """Of the modifiers on one stat that name the same group, only the strongest counts."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.base is None and self.plus is None and self.times is None:
            raise ValueError("this changes nothing; add 'plus', 'times' or 'base'")
        return self


class Written(Grammar):
    rules: Annotated[list[RuleRow], Field(max_length=MAX_RULES)] = Field(default_factory=list)
    """What it does when something happens."""
    modifiers: Annotated[list[ModifierRow], Field(max_length=MAX_RULES)] = Field(
        default_factory=list
    )
    """How it changes stats."""

    @model_validator(mode="after")
    def _check_kept(self, info: ValidationInfo) -> Self:
        """The compiler finds these too, but only after the optional rows have been left out."""
        if isinstance(info.context, RowContext) and info.context.seeks_removed:
            params: dict[str, Param] = getattr(self, "param_specs", {})
            for param in params.values():
                if param.table and param.default is not None:
                    require_kept(info, param.table, str(param.default))
            written = self.model_dump(include={"rules", "modifiers"}, exclude_none=True)
            for table, key in named_rows(written):
                if key not in params:
                    require_kept(info, table, key)
        return self


class AbilityRow(Written, Ability):  # type: ignore[misc]
    """Something that a unit, an enemy or a stage does. `abilities` in its row names it."""


class BuffRow(Written, Buff):  # type: ignore[misc]
    """Modifiers and rules that a unit or an enemy has for a time. The action `buff` gives it."""

    slips = (
        ("seconds", "write that in the action 'buff' that gives it"),
        ("params", "use 'strength', which the action 'buff' sets"),
    )
