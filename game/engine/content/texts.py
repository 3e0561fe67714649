"""Reads config/text/LANGUAGE/*.yaml and the mods' texts. A missing text falls back to English."""

import glob
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from string import Formatter

from game.engine.content.limits import MAX_PROBLEMS, MAX_TEXT_LENGTH
from game.engine.content.mods.loading import open_mods
from game.engine.content.mods.mod import text_files
from game.engine.content.parsing.nodes import Node
from game.engine.content.parsing.reader import read_nodes
from game.engine.disk_cache import cached_config
from game.engine.korean import PARTICLES
from game.engine.paths import CONFIG, config_files
from game.engine.problems import DataError, Problem, suggest
from game.engine.text import ENGLISH, Texts, general_language, language_code

LANGUAGE_NAMES = "settings.languages."
"""Followed by any language's code, it is the key of that language's name."""
_MOVED = CONFIG / "moved_texts.yaml"


def languages(mods: Sequence[Path] = ()) -> list[str]:
    built_in = {path.name for path in config_files("text/*") if path.is_dir()}
    return sorted(built_in | set(map(language_of, _files_of(mods))))


def read_templates(language: str, only_file: str | None = None) -> dict[str, str]:
    """Nested keys are joined with dots, after the file's name: `ui.launcher.start`."""
    templates = {}
    for file in _built_in_files(language):
        for key, node in entries_of(file) if only_file in (None, file.stem) else ():
            if not isinstance(node.value, str):
                raise DataError.at(node.place, f"{key} must be text; put it in quotes")
            templates[key] = node.value
    return templates


def cached_templates(language: str) -> dict[str, str]:
    """The same from the cache on disk. It is for the window, as a command should write nothing."""
    files = _built_in_files(language)
    read = partial(read_templates, language)
    return cached_config(f"texts-{language}", [*files, _MOVED], read) if files else {}


def _built_in_files(language: str) -> list[Path]:
    return config_files(f"text/{glob.escape(language)}/*.yaml")


def load_texts(
    language: str = ENGLISH,
    mods: Sequence[Path] = (),
    built_in: Callable[[str], dict[str, str]] = read_templates,
) -> Texts:
    """A mod's invalid texts are skipped here, and reported when its tables are loaded."""
    english, files, language = built_in(ENGLISH), _files_of(mods), language_code(language)
    templates: dict[str, str] = {}
    for each in dict.fromkeys([ENGLISH, general_language(language), language]):
        templates |= english if each == ENGLISH else built_in(each)
        for file in (file for file in files if language_of(file) == each):
            templates |= _overrides(file, english, [])
    return Texts(language, templates)


def written_texts(language: str, mods: Sequence[Path]) -> dict[str, Node]:
    """The texts in just this language, each where it was last set."""
    files = _built_in_files(language)
    files += (file for file in _files_of(mods) if language_of(file) == language)
    return {key: node for file in files for key, node in entries_of(file)}


def mods_language_names(mods: Sequence[Path]) -> dict[str, str]:
    """The name that each of the mods' translations gives to its own language."""
    names = {}
    for file in (file for file in _files_of(mods) if LANGUAGE_NAMES.startswith(file.stem.lower())):
        language = language_of(file)
        if name := _overrides(file, read_templates(ENGLISH), []).get(LANGUAGE_NAMES + language):
            names[language] = name.format()
    return names


def check_texts(files: Sequence[Path]) -> list[Problem]:
    problems: list[Problem] = []
    english = read_templates(ENGLISH) if files else {}
    for file in files:
        _overrides(file, english, problems)
    return problems


def _files_of(mods: Sequence[Path]) -> list[Path]:
    return [file for mod in open_mods(mods) for file in text_files(mod)]


def language_of(file: Path) -> str:
    return language_code(file.parent.name)


def entries_of(file: Path) -> Iterator[tuple[str, Node]]:
    root = read_nodes(file)
    for key, node in () if root.value is None else _flatten(file.stem.lower(), root):
        if present_key := _moved_texts().get(key, key):
            yield present_key, node


@cache
def _moved_texts() -> dict[str, str | None]:
    return dict(read_nodes(_MOVED).plain())


def _flatten(key: str, node: Node) -> Iterator[tuple[str, Node]]:
    if isinstance(node.value, dict):
        for name, child in node.value.items():
            yield from _flatten(f"{key}.{name}", child)
    else:
        yield key, node


def _overrides(file: Path, english: Mapping[str, str], problems: list[Problem]) -> dict[str, str]:
    try:
        entries = list(entries_of(file))
    except DataError as error:
        problems += error.problems
        return {}
    valid = {}
    for key, node in entries:
        if len(problems) >= MAX_PROBLEMS:
            break
        if key.startswith(LANGUAGE_NAMES):
            key = LANGUAGE_NAMES + language_code(key.removeprefix(LANGUAGE_NAMES))
        if key not in english and not key.startswith(LANGUAGE_NAMES):
            message = f"no text is called '{key}'; {suggest(key, english)}"
            problems.append(Problem(node.heading, message, warning=True))
        elif cause := _template_error(node.value, english.get(key, "")):
            problems.append(Problem(node.place, f"{key}: {cause}"))
        else:
            valid[key] = str(node.value)
    return valid


def _template_error(template: object, original: str) -> str | None:
    """Allows only the original's placeholders, which rules out `{a.__class__}` and huge widths."""
    if not isinstance(template, str):
        return "this must be text; put it in quotes"
    if len(template) > MAX_TEXT_LENGTH:
        return f"this is longer than {MAX_TEXT_LENGTH:,} characters; shorten it"
    available = dict(_placeholders(original))
    try:
        used = dict(_placeholders(template))
    except ValueError:
        return "a brace is unmatched; close it, or write {{ or }} for a literal brace"
    for written, name in used.items():
        allowed = {f"{{{name}}}", *(f"{{{name}:{particle}}}" for particle in PARTICLES)}
        if written not in available and not (written in allowed and name in available.values()):
            fix = suggest(written, available) if available else "this text has none, so remove it"
            return f"there is no placeholder {written} here; {fix}"
    return None


def _placeholders(template: str) -> Iterator[tuple[str, str]]:
    """Yields each placeholder as it is written, and its name."""
    for _, name, spec, conversion in Formatter().parse(template):
        if name is not None:
            tail = (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
            yield f"{{{name}{tail}}}", name
