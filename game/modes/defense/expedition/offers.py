"""Deals what the player chooses from. Each kind of offer has its own stream of dice."""

from collections import Counter
from collections.abc import Collection

from game.engine.sim.dice import Dice
from game.modes.defense.content.schema import Tables
from game.modes.defense.expedition.schema import Charter
from game.modes.defense.expedition.state import Offer, OfferKind, Option, Route, Run
from game.modes.defense.expedition.waves import sample

LEAVE = Option("leave")


class Dealer:
    def __init__(self, charter: Charter, tables: Tables, dice: Dice) -> None:
        self._charter, self._tables, self._dice = charter, tables, dice

    def deal(self, kind: OfferKind, run: Run) -> Offer | None:
        """None if there is nothing to choose."""
        dealers = {
            "route": self._battles,
            "relic": self._relics,
            "veterans": self._veterans,
            "shop": self._wares,
            "event": self._answers,
        }
        options = dealers[kind](run)
        if kind == "event" and not options:  # every event has been met, so a shop takes its turn
            return self.deal("shop", run)
        return Offer(kind, options) if any(each != LEAVE for each in options) else None

    def relics(
        self, purpose: str, count: int, besides: Collection[str], cursed: bool | None = None
    ) -> list[str]:
        weights = {
            key: relic.weight
            for key, relic in self._charter.tables.relics.items()
            if relic.weight
            and cursed in (None, relic.cursed)
            and key not in besides
            and key not in self._charter.left_out
        }
        found: list[str] = []
        while weights and len(found) < count:
            found.append(self._dice.weighted(purpose, weights))
            del weights[found[-1]]
        return found

    def routes(self, battle: int, visited: Collection[str], held: Collection[str]) -> list[Route]:
        """Every other one pays with a relic. The last battle's reward would come too late."""
        charter, dice, count = self._charter, self._dice, self._charter.row.choices
        places = charter.places_for(battle)
        places = sample(dice, "routes", [p for p in places if p not in visited] or places, count)
        twists = sample(dice, "routes", list(charter.tables.twists), count)
        is_last = battle == len(charter.row.battles)
        relics = [] if is_last else self.relics("rewards", count, held, cursed=False)
        routes: list[Route] = []
        for n, place in enumerate(places):
            twist = twists[n] if n < len(twists) else None
            relic = relics[n] if n < len(relics) and not n % 2 else None
            gold = 0 if relic else charter.row.battles[battle - 1].reward
            gold += charter.tables.twists[twist].gold if twist else 0
            bosses, shown = charter.tables.places[place].bosses, [each.boss for each in routes]
            boss = dice.choice("routes", [each for each in bosses if each not in shown] or bosses)
            routes.append(Route(place, boss, twist, gold, relic))
        return routes

    def _battles(self, run: Run) -> list[Option]:
        visited = [record.route.place for record in run.records]
        routes = self.routes(len(visited) + 1, visited, run.relics)
        return [Option("battle", route.place, route=route) for route in routes]

    def _relics(self, run: Run) -> list[Option]:
        besides = [*run.relics, run.route.relic or ""]
        return [
            Option("relic", key)
            for key in self.relics("relics", self._charter.row.choices, besides)
        ]

    def _veterans(self, run: Run) -> list[Option]:
        row, rank = self._charter.row, self._tables.rank
        left = Counter(run.records[-1].army) - Counter(run.veterans)
        kinds = [
            kind for kind in self._tables.units if left[kind] and rank[kind] < row.veteran_tier
        ]
        kinds = (
            sorted(kinds, key=lambda kind: -rank[kind]) if len(run.veterans) < row.veterans else []
        )
        return [*(Option("veteran", kind) for kind in kinds), LEAVE]

    def _wares(self, run: Run) -> list[Option]:
        """Leaving comes first, so that the first line of any offer can be chosen."""
        row, relics = self._charter.row, self._charter.tables.relics
        stock = self.relics("shop", row.choices, run.relics, cursed=False)
        mending = [Option("mend", price=row.mending_price)] * (run.wall < row.wall)
        return [LEAVE, *(Option("relic", key, relics[key].price) for key in stock), *mending]

    def _answers(self, run: Run) -> list[Option]:
        events, barred = self._charter.tables.events, [*run.relics, *self._charter.left_out]
        fresh = [
            key
            for key, event in events.items()
            if key not in run.events_met and not any(c.relic in barred for c in event.choices)
        ]
        if not fresh:
            return []
        key = self._dice.choice("events", fresh)
        return [Option("answer", key, max(0, -choice.gold)) for choice in events[key].choices]
