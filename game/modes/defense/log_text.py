"""The sandbox's log in the player's language, and as data for `madang run`."""

from dataclasses import dataclass

from game.engine.sim.game import Json
from game.engine.text import Texts
from game.modes.defense.content.schema import Tables
from game.modes.defense.sim.clock import TICKS_PER_SECOND
from game.modes.defense.sim.rule_log import RuleTried, Subject
from game.modes.defense.sim.stats import PLAYER, UNITS

_DETAILS = {
    "fired": "acted_on",
    "chance": "chance",
    "nth": "tries_left",
    "cooldown": "ready_in",
    "below": "below",
}


@dataclass(frozen=True)
class LogText:
    texts: Texts
    tables: Tables

    def subject(self, subject: Subject) -> str:
        if subject.kind.side == PLAYER:
            return self.texts("sandbox.log.player")
        key = "sandbox.log.unit" if subject.kind.side == UNITS else "sandbox.log.enemy"
        name = subject.kind.row.name
        return self.texts(key, name=name, slot=subject.slot, serial=subject.serial)

    def time(self, tried: RuleTried) -> str:
        key = "sandbox.log.repeated" if tried.times > 1 else "sandbox.log.time"
        return self.texts(key, seconds=tried.tick / TICKS_PER_SECOND, times=tried.times)

    def rule(self, tried: RuleTried) -> str:
        rule = tried.rule
        name = getattr(self.tables, rule.owner.table)[rule.owner.id].name
        key = "sandbox.log.rule" if rule.number else "sandbox.log.modifier"
        return self.texts(key, name=name, number=rule.number, trigger=rule.trigger)

    def outcome(self, tried: RuleTried) -> str:
        outcome = self.texts(f"sandbox.outcome.{tried.outcome}", detail=tried.detail)
        if not (failure := tried.failure):
            return outcome
        values = ", ".join(f"{name} = {_written(each)}" for name, each in failure.values.items())
        key = "sandbox.log.false_with" if values else "sandbox.log.false"
        return self.texts(key, outcome=outcome, part=failure.part, values=values)

    def line(self, tried: RuleTried) -> str:
        return self.texts(
            "sandbox.log.line_with_target" if tried.target else "sandbox.log.line",
            time=self.time(tried),
            holder=self.subject(tried.holder),
            rule=self.rule(tried),
            target=tried.target and self.subject(tried.target),
            outcome=self.outcome(tried),
        )

    def data(self, tried: RuleTried) -> Json:
        entry: Json = {
            "seconds": tried.tick / TICKS_PER_SECOND,
            "since": tried.first_tick / TICKS_PER_SECOND,
            "times": tried.times,
            "holder": _data(tried.holder),
            "row": str(tried.rule.owner),
            "rule": tried.rule.number,
            "trigger": tried.rule.trigger,
            "target": tried.target and _data(tried.target),
            "outcome": tried.outcome,
        }
        if name := _DETAILS.get(tried.outcome):
            entry[name] = tried.detail
        if tried.failure:
            entry |= tried.failure._asdict()
        return entry | {"text": self.line(tried)}


def _data(subject: Subject) -> Json:
    kind = subject.kind
    return {"side": kind.side, "id": kind.id, "serial": subject.serial, "slot": subject.slot}


def _written(value: float | bool | str) -> str:
    """As a formula would have it."""
    if isinstance(value, bool):
        return str(value).lower()
    return f"'{value}'" if isinstance(value, str) else f"{value:.8g}"
