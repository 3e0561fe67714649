"""Recipe trees: how a unit is made, and which of its parts the player already has."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from game.modes.defense.content.schema import Tables


@dataclass(slots=True)
class Branch:
    """A unit in a recipe tree. One that is held needs no parts."""

    kind: str
    held: bool
    parts: list["Branch"]

    def walk(self) -> Iterator["Branch"]:
        """Itself, and then the tree of each part in turn."""
        left = [self]
        while left:
            branch = left.pop()
            yield branch
            left += branch.parts[::-1]

    def missing(self) -> Counter[str]:
        """What must still be drawn, down to the units that have no recipe."""
        return Counter(part.kind for part in self.walk() if not part.held and not part.parts)

    def used(self) -> Counter[str]:
        return Counter(part.kind for part in self.walk() if part.held)


def tree(tables: Tables, goal: str, held: Mapping[str, int]) -> Branch:
    """The tree that makes one more `goal`. No held unit is counted twice."""
    spare = dict(held)
    root = Branch(goal, False, [])
    # Breadth first, so that a held unit is used as near to the goal as possible.
    unmade = [root]
    for branch in unmade:
        recipe_id = tables.recipe_for.get(branch.kind)
        for kind in tables.recipes[recipe_id].ingredients if recipe_id else []:
            part = Branch(kind, spare.get(kind, 0) > 0, [])
            branch.parts.append(part)
            if part.held:
                spare[kind] -= 1
            else:
                unmade.append(part)
    return root


def uses(tables: Tables, kind: str) -> list[str]:
    """The recipes that take this unit."""
    return [key for key, recipe in tables.recipes.items() if kind in recipe.needs]
