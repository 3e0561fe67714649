"""Which set bonuses an army has reached."""

from collections.abc import Collection, Iterator

from game.modes.defense.content.schema import Bonus, Tables


def kinds_of(tables: Tables, family: str, army: Collection[str]) -> list[str]:
    """The members of a family that an army has."""
    return [kind for kind in tables.members[family] if kind in army]


def reached(tables: Tables, army: Collection[str]) -> Iterator[tuple[str, Bonus]]:
    """Each with its family."""
    for key, family in tables.families.items():
        count = len(kinds_of(tables, key, army))
        yield from ((key, bonus) for bonus in family.bonuses if count >= bonus.kinds)
