"""What a player sees of a run: the battle's state, and the run's own fields."""

from dataclasses import asdict, fields
from operator import attrgetter

from game.engine.sim.game import Json, refusal
from game.modes.defense.expedition.commands import plan
from game.modes.defense.expedition.journey import Journey, score
from game.modes.defense.expedition.state import Option
from game.modes.defense.sim import observation
from game.modes.defense.sim.clock import TICKS_PER_SECOND
from game.modes.defense.sim.state import Deeds

_DEEDS = [each.name for each in fields(Deeds)]
_counts = attrgetter(*_DEEDS)


def observe(journey: Journey) -> Json:
    run, charter, seen = journey.run, journey.charter, observation.observe(journey.battle)
    options = run.offer.options if run.offer else []
    answers = [*(f"choose {n}" for n in range(1, len(options) + 1)), "skip"] if options else []
    legal = [command for command in answers if not refusal(plan, journey, command)]
    ticks = sum(record.ticks for record in run.records)
    return seen | {
        **({} if run.is_fighting else {"gold": run.gold, "wall": run.wall}),
        "over": run.over,
        "won": run.won,
        "stars": 0,
        "commander": charter.commander,
        "rank": charter.rank,
        "battle": len(run.records) + run.is_fighting,
        "battles": len(charter.row.battles),
        "fighting": run.is_fighting,
        "twist": run.route.twist if run.is_fighting else None,
        "run_seconds": (ticks + journey.battle.state.tick * run.is_fighting) / TICKS_PER_SECOND,
        "score": score(charter, run),
        "relics": list(run.relics),
        "deeds": {key: _deeds(run.deeds[key]) for key in run.relics if key in run.deeds},
        "veterans": list(run.veterans),
        "offer_kind": run.offer.kind if run.offer else None,
        "offer": [_option(journey, option, index) for index, option in enumerate(options)],
        "legal": legal + (seen["legal"] if run.is_fighting else []),
    }


def _deeds(deeds: Deeds) -> Json:
    """`asdict` would copy deeply, at each of a bot's thousand looks."""
    return dict(zip(_DEEDS, _counts(deeds), strict=True))


def _option(journey: Journey, option: Option, index: int) -> Json:
    shown: Json = {"kind": option.kind, "id": option.id, "price": option.price}
    if option.kind == "answer":
        outcome = journey.charter.tables.events[option.id].choices[index]
        return shown | outcome.model_dump(exclude={"text"})
    return shown | (asdict(option.route) if option.route else {})
