"""The excerpts, paths and names in docs/architecture.md are those of the source."""

import ast
import re
from collections import defaultdict
from importlib.util import find_spec

import pytest

from game.modes.defense.sim.systems import SCHEDULE
from tests.support.paths import ROOT

PAGE = (ROOT / "docs" / "architecture.md").read_text("utf-8")
EXCERPTS = re.findall(r"```python\n(.*)\n((?s:.*?))```", PAGE)
QUOTED = set(re.findall(r"`([^`]+)`", re.sub(r"```.*?```", "", PAGE, flags=re.S)))
SOURCES = [file.read_text("utf-8") for file in (ROOT / "game").rglob("*.py")]
NAMES_IN_LIBRARIES = {"UIBoxLayout", "UIManager", "load_texture", "safe_load"}


def unindented(code):
    return re.sub(r"(?m)^ +", "", code)


@pytest.mark.parametrize(("heading", "code"), EXCERPTS, ids=[heading for heading, _ in EXCERPTS])
def test_an_excerpt_is_in_the_file_that_its_first_line_names(heading, code):
    rest = unindented((ROOT / heading.removeprefix("# ")).read_text("utf-8"))
    for part in unindented(code).split("...\n"):  # a line of dots stands for lines left out
        assert part in rest
        rest = rest.partition(part)[2]


def test_every_path_and_tool_exists():
    paths = {each for each in QUOTED if re.fullmatch(r"\S*/\S*|\w+\.(py|toml|txt)", each)}
    links = re.findall(r"\]\(([^)#]+)", PAGE)
    assert [path for path in paths if not (ROOT / path).exists()] == []
    assert [link for link in links if not (ROOT / "docs" / link).exists()] == []
    assert [tool for tool in re.findall(r"tools(?:\.\w+)+", PAGE) if not find_spec(tool)] == []


def test_every_name_is_in_the_code():
    words, members = set(NAMES_IN_LIBRARIES), defaultdict(set)
    for source in SOURCES:
        words.update(re.findall(r"\w+", source))
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.ClassDef):
                members[node.name].update(re.findall(r"(?:def |self\.)(\w+)", ast.unparse(node)))
    assert [name for name in QUOTED if name.isidentifier() and name not in words] == []
    dotted = [name.split(".") for name in QUOTED if re.fullmatch(r"[A-Z]\w+\.\w+", name)]
    assert [(owner, name) for owner, name in dotted if name not in members[owner]] == []


def test_the_phases_are_those_of_the_schedule():
    table = PAGE.partition("| Phase |")[2].partition("\n\n")[0]
    assert re.findall(r"(?m)^\| `(\w+)`", table) == list(SCHEDULE)
