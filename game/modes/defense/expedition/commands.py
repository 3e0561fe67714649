"""The commands that answer an offer. All others go to the battle."""

import re
from functools import partial

from game.engine.sim.commands import Execute, check_usage
from game.engine.sim.game import RefusedError
from game.modes.defense.expedition.journey import Journey
from game.modes.defense.expedition.schema import Outcome
from game.modes.defense.expedition.state import Offer, Option
from game.modes.defense.sim import commands
from game.modes.defense.sim.commands.waiting import microseconds


def plan(journey: Journey, command: str) -> Execute:
    word, *words = command.split() or [""]
    verb, run = word.lower(), journey.run
    if run.over:
        raise RefusedError("refusal.over")
    if verb in ("choose", "skip"):
        check_usage(verb, "N" if verb == "choose" else "", words)
        if not run.offer:
            raise RefusedError("expedition.refusal.no_offer")
        return _choose(journey, run.offer, *words) if words else _skip(journey, run.offer)
    if run.is_fighting:
        return commands.plan(journey.battle, command)
    if verb != "wait":
        raise RefusedError("expedition.refusal.between_battles")
    # A wait may outlast a battle, and a replay sends it in parts.
    check_usage(verb, "SECONDS", words)
    return partial(int, microseconds(words[0]))


def _skip(journey: Journey, offer: Offer) -> Execute:
    if offer.kind in ("route", "event"):
        raise RefusedError("expedition.refusal.no_skip")

    def execute() -> None:
        journey.run.offer = None
        journey.earn(journey.charter.row.skip_gold if offer.kind == "relic" else 0)

    return execute


def _choose(journey: Journey, offer: Offer, word: str) -> Execute:
    if not (re.fullmatch("[0-9]{1,4}", word) and 1 <= int(word) <= len(offer.options)):
        raise RefusedError("expedition.refusal.no_option", word=word, last=len(offer.options))
    run, option = journey.run, offer.options[int(word) - 1]
    if journey.gold < option.price:
        raise RefusedError("defense.refusal.gold", price=option.price, gold=journey.gold)
    if option.kind == "answer":
        return _answer(
            journey, option, journey.charter.tables.events[option.id].choices[int(word) - 1]
        )

    def execute() -> None:
        journey.earn(-option.price)
        offer.options.remove(option)
        if offer.kind != "shop" or option.kind == "leave":
            run.offer = None
        if option.route:
            journey.begin_battle(option.route)
        elif option.kind == "relic":
            journey.gain(option.id)
        elif option.kind == "mend":
            run.wall = journey.charter.row.wall
        elif option.kind == "veteran":
            run.veterans.append(option.id)
            run.coming.insert(0, "veterans")

    return execute


def _answer(journey: Journey, option: Option, outcome: Outcome) -> Execute:
    run, rank = journey.run, journey.battle.tables.rank
    if len(run.veterans) < outcome.lost_veterans:
        raise RefusedError("expedition.refusal.no_veterans", count=outcome.lost_veterans)

    def execute() -> None:
        run.offer = None
        run.events_met.append(option.id)
        journey.earn(outcome.gold)
        run.wall = max(1, min(journey.charter.row.wall, run.wall + outcome.wall))
        run.veterans = sorted(run.veterans, key=lambda kind: -rank[kind])[outcome.lost_veterans :]
        if outcome.relic:
            journey.gain(outcome.relic)
        for count, cursed in (outcome.random_relics, False), (outcome.random_curses, True):
            for relic in journey.dealer.relics("events", count, run.relics, cursed):
                journey.gain(relic)

    return execute
