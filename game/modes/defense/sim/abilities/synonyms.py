"""What other games call our words. Their spelling alone suggests nothing, or the wrong thing."""

from collections.abc import Collection

from game.engine.problems import suggest

_SYNONYMS = {
    # In formulas
    "true": ("yes",),
    "false": ("no",),
    "target": ("enemy", "victim"),
    "source": ("attacker", "killer"),
    "health": ("hp",),
    "stacks": ("has_buff", "has_status"),
    # Stats
    "max_health": ("max_hp", "hp"),
    "attack_speed": ("cooldown", "fire_rate", "rate"),
    "speed": ("move_speed", "movement_speed"),
    # Triggers
    "spawn": ("start", "place", "placed", "summon"),
    "timer": ("tick", "interval", "every"),
    "attack": ("shoot", "shot", "fire"),
    "hurt": ("damage", "damaged"),
    "death": ("die", "dies", "killed"),
    "arrive": ("leak", "escape"),
    "wave": ("wave_start", "wave_end", "round"),
    # Actions
    "buff": ("apply_buff", "add_buff", "debuff", "status"),
    "push": ("knockback", "teleport", "pull"),
    "set": ("add", "counter", "increment"),
    "after": ("wait", "delay", "repeat"),
}


def synonym(name: str, known: Collection[str]) -> str | None:
    return next((ours for ours, said in _SYNONYMS.items() if name in said and ours in known), None)


def suggest_word(name: str, known: Collection[str]) -> str:
    return suggest(synonym(name, known) or name, known)
