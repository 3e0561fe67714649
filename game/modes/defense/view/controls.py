"""What every part of the battle screen shares: the match, the selection and the speed."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple, TypeVar

from game.engine.gui import Behaviour, Layer, Notifier, Tip, theme
from game.engine.gui.widgets import Hotspot
from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match
from game.engine.sim.pacing import Pacer
from game.engine.text import Texts
from game.modes.defense.content import recipe_tree
from game.modes.defense.sim import army, prices
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import TICKS_PER_SECOND
from game.modes.defense.sim.components import Defender
from game.modes.defense.sim.events import AbilityUsed, UnitArrived
from game.modes.defense.sim.observation import possible_combinations
from game.modes.defense.sim.rules import Defense
from game.modes.defense.view.describe import Describer
from game.modes.defense.view.terrain import TerrainGuide

T = TypeVar("T")


class Spotlight(NamedTuple):
    """The units that stand out on the field while the player points at something in a panel."""

    kinds: Collection[str]
    colour: theme.Colour
    picture: str


class Controls:
    def __init__(
        self,
        match: Match[Defense],
        texts: Texts,
        notifier: Notifier,
        show: Callable[[list[object]], None],
    ) -> None:
        self.texts = texts
        self.match = match
        self.battle = match.game.battle
        self.tables = self.battle.tables
        self.describe = Describer(
            texts,
            self.tables,
            self.battle.scenario.stage,
            lambda: prices.merge_discount(self.battle),
        )
        self.place: Callable[[], str] = lambda: self.describe.place(self.battle.scenario)
        """What the top bar calls the battle."""
        self.is_expedition = False
        self.terrain = TerrainGuide(self.battle)
        self.pacer = Pacer(TICKS_PER_SECOND)
        self.selected_slot: int | None = None
        self.spotlight: Spotlight | None = None
        self.patches: list[tuple[float, AbilityUsed]] = []
        """The pictures that last on the ground, each with the battle's time when it began."""
        self._notifier = notifier
        self._show = show
        self._surveys: dict[object, tuple[object, Any]] = {}

    def survey(self, scan: Callable[[Battle], T]) -> T:
        """What a scan of the battle finds. It is made again only after a tick or a command."""
        moment = self.battle.state.tick, len(self.match.history), len(self.battle.actors)
        if (kept := self._surveys.get(scan)) is None or kept[0] != moment:
            kept = self._surveys[scan] = moment, scan(self.battle)
        found: T = kept[1]
        return found

    def unit_on(self, slot: int | None) -> Defender | None:
        found = None if slot is None else army.by_slot(self.battle).get(slot)
        return found[1] if found else None

    @property
    def selected(self) -> Defender | None:
        return self.unit_on(self.selected_slot)

    @property
    def boss(self) -> int | None:
        """The boss that has been on the field the longest."""
        return min(self.battle.bosses, default=None)

    def light_up(self, layer: Layer, spot: Hotspot, light: Spotlight) -> None:
        """It is set anew in each frame, so it ends when the spot is left or built again."""

        def refresh() -> None:
            if spot.hovered or spot.focused:
                self.spotlight = light

        layer.each_frame(refresh)

    def army_key(self) -> object:
        """Changes whenever a unit comes, goes, is transformed, or is locked."""
        units = self.battle.world.query(Defender)
        return [(entity, unit.kind, unit.locked) for entity, unit in units]

    def tree(self, kind: str) -> recipe_tree.Branch:
        """How to make this unit, and which of its parts are held."""
        return recipe_tree.tree(self.tables, kind, army.held(self.battle))

    def missing_for(self, kind: str) -> dict[str, int]:
        """What must still be drawn to make this unit, in the order of the table."""
        missing = self.tree(kind).missing()
        return {part: missing[part] for part in self.tables.units if part in missing}

    def combinations(self, only: str = "") -> list[str]:
        """The merge and combine commands that are possible, or those of one verb.

        Steps toward the pinned goal come first, then the highest tier, and merges last.
        """
        tables, goal = self.tables, self.battle.state.goal
        wanted = {step.kind for step in self.tree(goal).walk() if step.parts} if goal else set()

        def order(command: str) -> tuple[bool, bool, int]:
            verb, name = command.split()
            kind = tables.recipes[name].result if verb == "combine" else name
            return verb == "merge", verb == "merge" or kind not in wanted, -tables.rank[kind]

        commands = possible_combinations(self.battle)
        return sorted((command for command in commands if command.startswith(only)), key=order)

    def refusal(self, command: str) -> str | None:
        return self.texts.say_if(self.match.check(command))

    def send(self, command: str) -> bool:
        try:
            events = self.match.send(command)
        except RefusedError as refusal:
            self._notifier.refuse(refusal.reason)
            return False
        for event in events:
            if isinstance(event, UnitArrived) and self.selected_slot in event.from_slots:
                self.selected_slot = event.slot
        if not self.selected:
            self.selected_slot = None
        self._show(events)
        return True

    def made_goal(self, events: list[object]) -> str | None:
        """The pinned goal, if a recipe has just made it."""
        goal, arrived = self.battle.state.goal, (e for e in events if isinstance(e, UnitArrived))
        return goal if any(each.kind == goal and each.by == "combine" for each in arrived) else None

    def behaviour(
        self, name: str, command: str, tip: Tip | None = None, key: str | None = None
    ) -> Behaviour:
        """For a button that sends a command, and is greyed while the rules would refuse it."""
        return Behaviour(
            name,
            action=lambda: self.send(command),
            refusal=lambda: self.refusal(command),
            tip=tip,
            key=f"defense.{key}" if key else None,
        )
