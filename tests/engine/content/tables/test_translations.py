import json

import pytest

from game.engine.content.parsing.nodes import Node
from game.engine.content.removals import Removals
from game.engine.content.rows import Row, Text
from game.engine.content.tables.patch import Patch
from game.engine.content.tables.table_file import TableFile
from game.engine.problems import Place
from game.modes.rpg.content.library import Library
from tests.support.commands import write_mod


@pytest.fixture(scope="module")
def elder():
    return [
        line.model_dump(exclude={"if_"}) for line in Library.load().tables.dialogues["elder"].lines
    ]


def patched(tmp_path, *lists):
    mods = [
        write_mod(tmp_path / f"mod{number}", dialogues=json.dumps({"elder": {"lines": lines}}))
        for number, lines in enumerate(lists)
    ]
    library = Library.load(mods)
    lines = [line.model_dump(exclude={"if_"}) for line in library.tables.dialogues["elder"].lines]
    return lines, [warning.message for warning in library.warnings]


def with_texts(line, **texts):
    return line | {"text": line["text"] | texts}


def test_translations_of_one_line_merge(tmp_path, elder):
    french = [{"who": "elder", "text": {"fr": "Vous deux."}}]
    german = [{}, {"text": {"de": "Zwei."}}]
    expected = [with_texts(elder[0], fr="Vous deux."), with_texts(elder[1], de="Zwei."), *elder[2:]]
    assert patched(tmp_path, french, german) == (expected, [])
    lines, (warning,) = patched(tmp_path, french, [{"text": {"fr": "Vous."}}])
    assert lines == [with_texts(elder[0], fr="Vous."), *elder[1:]]
    assert "elder.lines[1].text.fr is also set at" in warning


def test_a_whole_list_may_keep_its_english_or_retranslate_its_korean(tmp_path, elder):
    beside = [line | {"text": {"en": line["text"]["en"], "fr": "Oui"}} for line in elder]
    korean = [line | {"text": {"ko": "네"}} for line in elder]
    expected = [with_texts(line, fr="Oui", ko="네") for line in elder]
    assert patched(tmp_path, beside, korean) == (expected, [])


def test_a_short_list_may_keep_its_english_or_retranslate_its_korean(tmp_path, elder):
    english = elder[0]["text"]["en"]
    for texts in ({"ko": "안녕"}, {"en": english, "fr": "Oui"}, {"fr": "Oui", "ko": "안녕"}):
        expected = [with_texts(elder[0], **texts), *elder[1:]]
        assert patched(tmp_path, [{"who": "elder", "text": texts}]) == (expected, [])
    beside = [{"text": {"en": english, "fr": "Oui"}}]
    assert patched(tmp_path, beside) == ([with_texts(elder[0], fr="Oui"), *elder[1:]], [])
    for count in (1, len(elder)):
        lines, (warning,) = patched(tmp_path, beside, [{"text": {"ko": "하나"}}] * count)
        assert lines == [{"who": None, "text": {"ko": "하나"}}] * count
        assert "replaces the list" in warning


def test_a_list_written_in_korean_alone_is_rewritten_in_korean(tmp_path):
    first, second = ([{"who": "dori", "text": {"ko": word}} for word in w] for w in ("가나", "다"))
    assert patched(tmp_path, first, second)[0] == second


def test_any_other_list_replaces_the_old_one(tmp_path, elder):
    for lines in (
        [{"who": "elder", "text": "Go."}],
        [line | {"text": {"en": "Go.", "fr": "Allez."}} for line in elder],
        [line | {"who": None} for line in elder],
        elder[:2],
    ):
        assert patched(tmp_path, lines) == (lines, [])
    other_speaker = [{"who": "dori", "text": {"fr": "Moi."}}]
    lines, (warning,) = patched(tmp_path, other_speaker)
    assert lines == other_speaker and "replaces the list" in warning


def test_texts_merge_at_any_depth_of_any_table(tmp_path):
    class Page(Row):
        notes: list[Text]

    class Book(Row):
        pages: list[Page]

    def node(notes, file):
        return Node.of({"book": {"pages": [{"notes": notes}]}}, Place(tmp_path / file))

    table = node(["One", {"en": "Two"}], "old").value
    patch = Patch("books", table, Book, Removals(), TableFile(tmp_path / "new"))
    assert not patch.apply(node([{"fr": "Un"}], "new"))
    assert table["book"].plain()["pages"] == [{"notes": [{"en": "One", "fr": "Un"}, {"en": "Two"}]}]
