"""Finds the mistakes in the sprites of a row, and where they were written."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from game.engine.content.explain import label
from game.engine.content.mods.loading import Assets
from game.engine.content.parsing.nodes import Node
from game.engine.content.sprites.layout import SheetError, as_replaced, file_name, lay_out
from game.engine.content.sprites.schema import Sprite
from game.engine.pictures.formats import EXPORT_SUFFIX
from game.engine.problems import DataError, Problem

FieldPath = tuple[str | int, ...]


class SpriteUse(NamedTuple):
    sprite: Sprite
    row_id: str
    row: Node

    def problem(self, message: str, *inside: str | int, warning: bool = False) -> Problem:
        wanted = self.sprite
        written = (
            wanted
            if isinstance(wanted, str)
            else wanted.model_dump(mode="json", exclude_unset=True)
        )
        path = (*next(_paths_to(written, self.row), ()), *inside)
        place = self.row.follow(path).place
        return Problem(place, f"{label(self.row_id, path)}: {message}", warning)


def _paths_to(wanted: object, node: Node) -> Iterator[FieldPath]:
    for name, child in node.value.items() if isinstance(node.value, dict) else ():
        if child.plain() == wanted:
            yield (name,)
        yield from ((name, *path) for path in _paths_to(wanted, child))


def sprite_problems(use: SpriteUse, assets: Assets, named_files: set[str]) -> list[Problem]:
    """It adds the picture of an export to `named_files`, since no row names that."""
    sprite = as_replaced(use.sprite, assets)
    if isinstance(sprite, str) and not file_name(sprite).lower().endswith(EXPORT_SUFFIX):
        return []  # any picture is a strip
    try:
        layout = lay_out(sprite, assets)
    except SheetError as error:
        return [use.problem(str(error), *error.path)]
    except DataError as error:
        return _as_given(error.problems, assets)
    named_files.add(layout.picture)
    return _as_given(layout.warnings, assets)


def _as_given(problems: Iterable[Problem], assets: Assets) -> list[Problem]:
    return [
        replace(each, place=replace(each.place, file=assets.as_given(each.place.file)))
        for each in problems
    ]
