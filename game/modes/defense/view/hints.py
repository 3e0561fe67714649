"""First-time hints: which of them the battle calls for now, and which the player has had.

Each is read from the battle and the tables, and knows no row by its id.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.textures import icon
from game.engine.storage.records import Records
from game.engine.text import Message
from game.modes.defense.content import families
from game.modes.defense.sim import army
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.commands import casting, spending
from game.modes.defense.sim.rules import GAME_ID
from game.modes.defense.view.advice.synergy import Synergy, guard_of
from game.modes.defense.view.casts import Cast
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.field.buff_looks import icon_of

# The opening waves are for drawing, so a stage's own casts are pointed out after them.
FIRST_WAVE_FOR_CASTS = 3
_SWITCHES = "hints/switches"


class HintLog:
    """Records only rise. So an odd count of switches is off, and each return starts a new round."""

    def __init__(self, records: Records) -> None:
        self._records = records

    @property
    def is_kept(self) -> bool:
        return not self._records.suspended

    @property
    def is_on(self) -> bool:
        return self._records.best(GAME_ID, _SWITCHES) % 2 == 0

    @property
    def _round(self) -> int:
        return self._records.best(GAME_ID, _SWITCHES) // 2 + 1

    def switch(self) -> None:
        self._records.count(GAME_ID, _SWITCHES)

    def is_new(self, topic: str) -> bool:
        return self._records.best(GAME_ID, f"hint/{topic}") < self._round

    def note(self, topic: str) -> None:
        self._records.record(GAME_ID, f"hint/{topic}", self._round)


@dataclass(frozen=True)
class Hint:
    title: Message
    text: Message
    picture: Sprite
    quote: Callable[[], str] = str
    """What the tables say of its subject. It comes before the text."""
    units: Sequence[str] = ()
    """The kinds of unit to point out."""
    button: str | None = None
    """The button to point out, whose key it names."""
    key: str | None = None


@dataclass(frozen=True)
class Subject:
    topic: str
    find: Callable[[], Hint | None]
    is_urgent: bool = False
    """It is about something that soon passes."""
    is_basic: bool = False
    """The first stage may show it."""
    is_live: bool = False
    """Its card follows the battle, or it would ask for what the player has already done."""


def _words(name: str, /, **values: object) -> tuple[Message, Message]:
    return Message(f"defense.hint.{name}_title", values), Message(f"defense.hint.{name}", values)


class HintFinder:
    def __init__(self, controls: Controls) -> None:
        self._controls, self._battle, self._tables = controls, controls.battle, controls.tables
        self._synergy = Synergy(controls.tables)

    def subjects(self) -> Iterator[Subject]:
        """The most pressing comes first."""
        scenario, player = self._battle.scenario, self._battle.player
        casts = [rule.owner.id for rule in player.kind.kit.direct.get("cast", ())]
        subjects = [
            Subject("unsell", self._unsell, is_urgent=True, is_basic=True),
            Subject("leak", self._leak, is_urgent=True, is_basic=True),
            Subject("charge", self._charge, is_urgent=True, is_basic=True),
            Subject("phase", self._phase, is_urgent=True),
            Subject("elite", self._elite, is_urgent=True),
            Subject("ultimate", self._ultimate),
            Subject("full", self._full),
            Subject("family", self._family, is_basic=True, is_live=True),
            *(Subject(f"cast/{each}", partial(self._stage_cast, each)) for each in casts),
            Subject("pair", self._pair),
            Subject("neighbours", self._neighbours),
        ]
        is_first = scenario.stage_id == next(iter(self._tables.stages)) and not scenario.endless
        return (each for each in subjects if each.is_basic or not is_first)

    @property
    def _army(self) -> list[str]:
        return list(army.held(self._battle, locked_too=True))

    def _ability(self, ability: str, holder: Actor) -> Callable[[], str]:
        row = self._battle.scenario.stage if holder is self._battle.player else holder.kind.row
        held = {ability: row.abilities.get(ability) or {}}
        return lambda: next(self._controls.describe.abilities.all_of(held, holder.side)).text

    def _unsell(self) -> Hint | None:
        if not (last := spending.last_sale(self._battle)) or self._controls.refusal("unsell"):
            return None
        unit = last[0].kind.row
        words = _words("unsell", unit=unit.name, seconds=self._battle.economy.unsell_seconds)
        return Hint(*words, unit.sprite, button="unsell", key="defense.unsell")

    def _leak(self) -> Hint | None:
        battle, state = self._battle, self._battle.state
        if not state.stats.wall_damage_by_enemy or state.wall >= battle.scenario.stage.wall:
            return None
        guard = guard_of(battle.player.kind)
        quote = self._ability(guard, battle.player) if guard else str
        return Hint(*_words("leak"), icon("wall"), quote, button="repair", key="defense.repair")

    def _charge(self) -> Hint | None:
        charges = self._battle.economy.move_charges
        if not (charges and self._battle.state.charges_used):
            return None
        name = "charge" if charges.per_wave else "charge_for_good"
        return Hint(*_words(name, count=charges.per_wave), icon("move"))

    def _phase(self) -> Hint | None:
        for boss in map(self._battle.actor, sorted(self._battle.bosses)):
            if any(rule.below is not None for rule in boss.rules.get("hurt", ())):
                return Hint(*_words("phase", name=boss.kind.row.name), boss.kind.row.sprite)
        return None

    def _elite(self) -> Hint | None:
        enemies = (actor.enemy for actor in self._battle.actors.values())
        if not (enemy := next((each for each in enemies if each and each.elite), None)):
            return None
        affix, describe = enemy.elite or "", self._controls.describe
        words = _words("elite", name=self._tables.enemies[enemy.kind].name)
        picture = icon_of(self._tables.buffs[affix])
        return Hint(*words, picture, lambda: describe.unheld_buff(affix, 1, 0)[0].text)

    def _ultimate(self) -> Hint | None:
        for holder, rule in casting.casters(self._battle):
            if holder.defender:
                return self._cast("ultimate", rule.owner.id, holder, unit=holder.kind.row.name)
        return None

    def _stage_cast(self, ability: str) -> Hint | None:
        cast = Cast(self._controls, ability)
        caster = cast.next_caster() if self._battle.state.wave >= FIRST_WAVE_FOR_CASTS else None
        if not caster or cast.why_not(caster):
            return None
        return self._cast("cast", ability, self._battle.player)

    def _cast(self, name: str, ability: str, holder: Actor, **values: object) -> Hint:
        row = self._tables.abilities[ability]
        words, quote = _words(name, ability=row.name, **values), self._ability(ability, holder)
        return Hint(*words, row.icon or icon("magic"), quote, button=f"cast {ability}")

    def _full(self) -> Hint | None:
        return Hint(*_words("full"), icon("merge")) if army.is_full(self._battle) else None

    def _family(self) -> Hint | None:
        """A bonus that is reached, or else one that two or more members are one short of."""
        tables, held = self._tables, self._army
        for name, lacking in ("family", 0), ("family_near", 1):
            for key, family in tables.families.items():
                kinds = families.kinds_of(tables, key, held)
                needed = min(bonus.kinds for bonus in family.bonuses)
                is_possible = needed <= len(tables.members[key])
                if is_possible and len(kinds) > lacking and len(kinds) + lacking >= needed:
                    words = _words(name, family=family.name, count=needed)
                    return Hint(*words, family.icon, units=kinds)
        return None

    def _pair(self) -> Hint | None:
        held, units = self._army, self._tables.units
        pair = next((pair for kind in held for pair in self._synergy.pairs(kind, held)), None)
        if not pair:
            return None
        status, kinds = self._tables.buffs[pair.status], (pair.giver, pair.punisher)
        giver, punisher = (units[kind].name for kind in kinds)
        words = _words("pair", giver=giver, status=status.name, punisher=punisher)
        return Hint(*words, icon_of(status), units=kinds)

    def _neighbours(self) -> Hint | None:
        if len(self._battle.units) < 3:
            return None
        for unit in {unit.kind.id: unit for unit in self._battle.units.values()}.values():
            if ability := self._synergy.for_neighbours(unit.kind.id):
                words, quote = (
                    _words("neighbours", unit=unit.kind.row.name),
                    self._ability(ability, unit),
                )
                return Hint(*words, unit.kind.row.sprite, quote, [unit.kind.id])
        return None
