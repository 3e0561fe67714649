"""Begins, advances and ends battles."""

from game.modes.rpg.content.conditions import holds
from game.modes.rpg.content.schema import MAX_MONSTERS, Monster
from game.modes.rpg.sim import party
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.components import Fighter, Stats, Status, Stun
from game.modes.rpg.sim.state import Fight, Rewards

# A party that a mod keeps stunned for ever, by monsters that do no harm, has lost.
MAX_TURNS_WITHOUT_A_CHOICE = 1000


def stats_of(monster: Monster) -> Stats:
    return Stats(monster.hp, 0, monster.attack, monster.magic, monster.defence)


def line_up(adventure: Adventure, key: str) -> list[str]:
    """The monsters that would fight if the battle began now."""
    encounter = adventure.tables.encounters[key]
    monsters = list(encounter.monsters)
    for change in (each for each in encounter.changes if holds(each.if_, adventure.facts())):
        monsters += [kind for kind in change.with_ if kind in adventure.tables.monsters]
        for kind in change.without:
            if kind in monsters and len(monsters) > 1:
                monsters.remove(kind)
    return monsters[:MAX_MONSTERS]


def begin(adventure: Adventure, encounter: str, object_key: str = "") -> None:
    tables, state = adventure.tables, adventure.state
    for number, kind in enumerate(line_up(adventure, encounter), 1):
        stats = stats_of(tables.monsters[kind])
        adventure.world.spawn(Fighter(kind, "monsters", number, stats.hp), stats)
    heroes = map(adventure.fighter, adventure.side("heroes"))
    state.fight = Fight(
        encounter, object_key, [(hero.hp, hero.mp) for hero in heroes], dict(state.bag)
    )
    proceed(adventure)


def proceed(adventure: Adventure) -> None:
    """Play turns until a hero has a choice to make, or the battle is decided."""
    fight = adventure.state.fight
    for _ in range(MAX_TURNS_WITHOUT_A_CHOICE):
        adventure.world.process(adventure)
        if not fight or fight.result == "defeat":
            return
        if fight.result == "victory":
            _reward(adventure, fight)
            return
        actor = fight.queue[0]
        if adventure.fighter(actor).side == "heroes" and not adventure.effects(actor, Stun):
            return
    assert fight
    fight.result = "defeat"


def _reward(adventure: Adventure, fight: Fight) -> None:
    if adventure.scenario.encounter_id:
        return
    tables = adventure.tables
    beaten = [tables.monsters[adventure.fighter(each).kind] for each in adventure.side("monsters")]
    xp, gold = sum(monster.xp for monster in beaten), sum(monster.gold for monster in beaten)
    fight.rewards = Rewards(xp, gold, adventure.state.level)
    adventure.state.gold += gold
    if fight.object_key not in adventure.state.cleared:  # a dialogue's battle may repeat
        adventure.state.cleared.append(fight.object_key)
    party.gain_xp(adventure, xp)


def end(adventure: Adventure) -> Fight:
    """The monsters and statuses go, and fallen heroes get up with 1 HP."""
    fight, adventure.state.fight = adventure.state.fight, None
    assert fight
    statuses = [entity for entity, _ in adventure.world.query(Status)]
    for entity in statuses + adventure.side("monsters"):
        adventure.world.despawn(entity)
    for hero in adventure.side("heroes"):
        fighter = adventure.fighter(hero)
        party.set_hp_mp(adventure, hero, max(1, fighter.hp), fighter.mp)
    return fight


def rewind(adventure: Adventure) -> Fight:
    """End the battle, with the heroes and the bag as they were before it."""
    fight = end(adventure)
    adventure.state.bag = fight.bag_before
    for hero, (hp, mp) in zip(adventure.side("heroes"), fight.hp_mp_before, strict=True):
        party.set_hp_mp(adventure, hero, hp, mp)
    return fight
