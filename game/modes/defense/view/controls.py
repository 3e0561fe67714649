"""What every part of the battle screen shares: the match, the selection and the pace."""

from collections.abc import Callable

from game.engine.gui.host import Host
from game.engine.gui.layer import Live, now
from game.engine.gui.widgets import Behaviour, Tip
from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match
from game.engine.sim.pacing import Pacer
from game.modes.defense.sim import army
from game.modes.defense.sim.clock import TICKS_PER_SECOND
from game.modes.defense.sim.components import Defender
from game.modes.defense.sim.events import UnitArrived
from game.modes.defense.sim.rules import Defense
from game.modes.defense.view.describe import Describer


class Controls:
    def __init__(
        self, host: Host, match: Match[Defense], show: Callable[[list[object]], None]
    ) -> None:
        self.host = host
        self.texts = host.texts
        self.match = match
        self.battle = match.game.battle
        self.tables = self.battle.tables
        self.describe = Describer(host.texts, self.tables)
        self.pacer = Pacer(TICKS_PER_SECOND)
        self.selected_slot: int | None = None
        self._show = show

    def unit_on(self, slot: int | None) -> Defender | None:
        found = None if slot is None else army.by_slot(self.battle).get(slot)
        return found[1] if found else None

    @property
    def selected(self) -> Defender | None:
        return self.unit_on(self.selected_slot)

    @property
    def boss(self) -> int | None:
        """The eldest on the field."""
        return min(self.battle.bosses, default=None)

    def army_key(self) -> object:
        """Changes whenever a unit comes, goes, or is locked."""
        return [(entity, unit.locked) for entity, unit in self.battle.world.query(Defender)]

    def refusal(self, command: str) -> str | None:
        return self.host.texts.say_if(self.match.check(command))

    def send(self, command: str) -> bool:
        try:
            events = self.match.send(command)
        except RefusedError as refusal:
            self.host.notifier.refuse(refusal.reason)
            return False
        for event in events:
            if isinstance(event, UnitArrived) and self.selected_slot in event.from_slots:
                self.selected_slot = event.slot
        if not self.selected:
            self.selected_slot = None
        self._show(events)
        return True

    def behaviour(
        self, name: str, command: Live[str], tip: Tip | None = None, key: str | None = None
    ) -> Behaviour:
        """For a button that sends a command, and is greyed while the rules would refuse it."""
        return Behaviour(
            name,
            action=lambda: self.send(now(command)),
            refusal=lambda: self.refusal(now(command)),
            tip=tip,
            key=f"defense.{key}" if key else None,
        )
