"""A mod's optional mod.yaml."""

from pathlib import Path

from pydantic import ConfigDict, ValidationError

from game.engine.content.explain import explain
from game.engine.content.parsing.nodes import Node
from game.engine.content.parsing.reader import read_table_text
from game.engine.content.parsing.yaml_nodes import parse_yaml
from game.engine.content.rows import Row, Text
from game.engine.problems import DataError, Place


class Manifest(Row):
    """Describes a mod."""

    model_config = ConfigDict(defer_build=True)

    name: Text = ""
    """The name on the Mods screen. The default is the name of the folder or zip."""
    version: str = ""
    """Such as `1.10`. Of two mods with the same name, only the newer is loaded."""
    author: str = ""
    """Who made it. Mods by different authors are never versions of one mod."""
    description: Text = ""
    """A sentence or two for the Mods screen."""
    dependencies: list[str] = []  # noqa: RUF012 (pydantic copies defaults)
    """The mods to load before it, each by `name` or folder, such as `Base` or `Base >= 1.2`."""


def read_manifest(path: Path) -> tuple[Manifest, Node]:
    node = parse_yaml(read_table_text(path), path, all_text=True)
    if not node.value:
        node = Node({}, Place(path))
    try:
        return Manifest.model_validate(node.plain()), node
    except ValidationError as error:
        raise DataError(*explain(error, Manifest, node, "mod", ())) from None
