"""The battle log: the message for each event."""

from game.engine.text import Message
from game.modes.rpg.sim import events as ev
from game.modes.rpg.sim.adventure import Adventure

MAX_ENTRIES = 30


def entry(adventure: Adventure, event: object) -> Message | None:
    tables = adventure.tables

    def about(fighter: int, key: str, **values: object) -> Message:
        return Message(f"rpg.log.{key}", {"name": adventure.creature(fighter).name, **values})

    match event:
        case ev.RoundBegan(number):
            return Message("rpg.log.round", {"round": number})
        case ev.Acted(fighter, source, key):
            row = tables.skills[key] if source == "skill" else tables.items[key]
            return about(fighter, source, action=row.name)
        case ev.Hurt(fighter, amount, absorbed, affinity):
            plain = "weak" if affinity > 1 else "resistant" if affinity < 1 else "hurt"
            return about(fighter, "shielded" if absorbed else plain, hp=amount, absorbed=absorbed)
        case ev.Poisoned(fighter, amount):
            return about(fighter, "poisoned", hp=amount)
        case ev.Healed(fighter, amount):
            return about(fighter, "healed", hp=amount)
        case ev.ManaGained(fighter, amount):
            return about(fighter, "refreshed", mp=amount)
        case ev.StatusGained(fighter, status):
            return about(fighter, "gained", status=tables.statuses[status].name)
        case ev.StatusResisted(fighter, status):
            return about(fighter, "resisted", status=tables.statuses[status].name)
        case ev.TurnLost(fighter):
            return about(fighter, "turn_lost")
        case ev.Fell(fighter):
            return about(fighter, "fell")
    return None


def write_log(adventure: Adventure) -> None:
    if fight := adventure.state.fight:
        entries = filter(None, (entry(adventure, event) for event in adventure.events))
        fight.log = [*fight.log, *entries][-MAX_ENTRIES:]
