"""When the planner presses the buttons of abilities. Each cast aims itself."""

from game.engine.sim.game import Json
from game.modes.defense.content.field import Field
from game.modes.defense.content.routes import Routes
from game.modes.defense.trials.appraiser import Appraiser

# Enemies that die before this share of their lane need no cast.
DANGER_FROM = 0.25


class Caster:
    def __init__(self, field: Field, appraiser: Appraiser) -> None:
        self._field, self._appraiser = field, appraiser
        self._entries = Routes(field.lanes).entries
        self._last_cast: dict[str, float] = {}

    def next_cast(self, state: Json) -> str | None:
        """A button with no cooldown is pressed once between waits, unless it makes gold."""
        if not state["casts"]:
            return None
        army, now = {unit["slot"]: unit["id"] for unit in state["units"]}, state["seconds"]
        is_pressed = any(map(self._is_far_along, state["enemies"]))
        for each in state["casts"]:
            ability, slot = each["ability"], each["slot"]
            command = f"cast {ability}" if slot is None else f"cast {ability} {slot}"
            if command not in state["legal"]:
                continue
            use = self._appraiser.use_of_cast(army.get(slot), ability)
            is_due = is_pressed and self._last_cast.get(command) != now
            if use == "income" or (use == "fight" and is_due):
                self._last_cast[command] = now
                return command
        return None

    def _is_far_along(self, enemy: Json) -> bool:
        lane = enemy["lane"] - 1
        is_past = enemy["travelled"] >= DANGER_FROM * self._field.lanes[lane].length
        return bool(is_past or lane not in self._entries or enemy.get("laps"))
