"""Reads config/text/LANGUAGE/*.yaml. A language's gaps are filled from English."""

from collections.abc import Iterator

from game.core.paths import CONFIG
from game.core.problems import DataError
from game.core.text import ENGLISH, Texts
from game.data.nodes import Node, read_nodes

_FOLDER = CONFIG / "text"


def languages() -> list[str]:
    return sorted(path.name for path in _FOLDER.iterdir() if path.is_dir())


def read_templates(language: str) -> dict[str, str]:
    """Nested keys are joined with dots, after the file's name: `defense.hud.draw`."""
    files = sorted((_FOLDER / language).glob("*.yaml"))
    return {key: text for file in files for key, text in _flatten(file.stem, read_nodes(file))}


def load_texts(language: str = ENGLISH) -> Texts:
    templates = read_templates(ENGLISH)
    return Texts(
        language, templates if language == ENGLISH else templates | read_templates(language)
    )


def _flatten(key: str, node: Node) -> Iterator[tuple[str, str]]:
    if isinstance(node.value, dict):
        for name, child in node.value.items():
            yield from _flatten(f"{key}.{name}", child)
    elif isinstance(node.value, str):
        yield key, node.value
    else:
        raise DataError.at(node.place, f"{key} must be text; put it in quotes")
