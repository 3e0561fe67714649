import csv
import io
import random

import pytest

from game.catalog import GAMES
from game.engine.content.tables.database import load_tables
from game.engine.content.tables.export import FORMATS, export_table
from game.engine.problems import DataError
from game.modes.defense.mode import MODE


def load(tmp_path, text, table="units", encoding="utf-8"):
    (tmp_path / f"{table}.csv").write_bytes(text.encode(encoding))
    return load_tables(MODE.schemas, [tmp_path / f"{table}.csv"]).rows[table]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("id,name,damage,hits_flying\narcher,궁 수,1234.5,false\n", "utf-8"),
        ('id,name,damage,hits_flying\r\narcher,궁 수,"1,234.5",FALSE\r\n', "utf-8-sig"),
        ("sep=;\nid;name;damage;hits_flying\narcher;궁 수;1.234,5;no\n", "cp949"),
        ("id\tname\tdamage\thits_flying\narcher\t궁 수\t1\u202f234,5\t0\n", "utf-16"),
        (
            "Mine, v2,,\n,,,\n ID ,Name,DAMAGE,Hits Flying,\n\narcher, 궁 수 ,1234.50,False,\n",
            "utf-8",
        ),
        ("#why,name,damage,hitsFlying,id\nweak,궁 수,1234.5,no,archer\n,,9,,# total\n", "utf-8"),
    ],
)
def test_sheets_as_people_save_them(tmp_path, text, encoding):
    archer = load(tmp_path, text, encoding=encoding)["archer"]
    assert (archer.name, archer.damage, archer.hits_flying) == ("궁 수", 1234.5, False)


@pytest.mark.parametrize(
    ("text", "health"),
    [
        ('id,health\nimp,"1,250"', 1250),
        ("id,health\nimp,1.250", 1.25),
        ("id;health\nimp;1,250", 1.25),
        ("id;health;speed\nimp;1.250;1,5", 1250),
        ("id;health;speed\nimp;1,250;1.5", 1250),
        ('id,health,speed\nimp,"1,250","1,5"', 1.25),
    ],
)
def test_three_digits_after_a_mark_are_read_as_the_rest_of_the_file_is(tmp_path, text, health):
    assert load(tmp_path, text, "enemies")["imp"].health == health


def params(unit):
    return unit.model_dump()["abilities"]


def test_the_whole_grammar_fits_in_cells(tmp_path):
    units = load(
        tmp_path,
        "id,extends,remove,name,damage,abilities.stun,abilities.slow.amount\n"
        "007,snow_child,,1984,{multiply: 2},,35%\n"
        "slinger,,,'Tis I,,null,\n"
        "gone,archer,,,,,\n",
    )
    assert (units["007"].name, params(units["007"])["slow"]["amount"]) == ("1984", 0.35)
    assert units["007"].damage == 2 * units["snow_child"].damage
    assert (units["slinger"].name, params(units["slinger"]).get("stun")) == ("'Tis I", None)
    assert units["gone"] == units["archer"]
    recipes = load(
        tmp_path, 'id,ingredients,remove\nhunter,"archer, mason",\nmonk,,TRUE', "recipes"
    )
    assert recipes["hunter"].ingredients == ["archer", "mason"] and "monk" not in recipes


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id;damage\narcher;1.250", "2:8: archer.damage: '1.250' may be 1.25 or 1250"),
        ("id\tdamage\narcher\t1,250", "2:8: archer.damage: '1,250' may be 1.25 or 1250"),
        ("id,range\narcher,3,5", "2:10: '5' has no header"),
        ("id,damge\narcher,3", "1:4: there is no field 'damge'; did you mean 'damage'"),
        ("id,damage,Damage\narcher,3,4", "1:11: there are two columns"),
        ("id,damage\narcher,3\narcher,4", "3:1: 'archer' is on line 2 too"),
        ('id,name,damage\narcher,"a, ""b""",15%', "2:19: archer.damage: found '15%'"),
        ('id,name\narcher,"Open\ncannon,Gun', "2:1: a quote in this row is not closed"),
        ("id,damage\n,3", "2:1: this row has no id"),
        ("archer,3", "no row has a cell 'id'"),
    ],
)
def test_a_doubtful_sheet_is_refused_with_its_cause(tmp_path, text, message):
    with pytest.raises(DataError) as caught:
        load(tmp_path, text)
    assert message in str(caught.value)


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("game", GAMES)
def test_every_table_shown_and_read_back_is_the_same(tmp_path, game, form):
    schemas = GAMES[game].mode.schemas
    shipped = load_tables(schemas).rows
    for table, rows in shipped.items():
        # Under new ids as well, where a value that was left out would not be filled in.
        both = rows | {f"{key}.copy": row for key, row in rows.items()}
        (tmp_path / f"{table}.{form}").write_text(export_table(both, form), encoding="utf-8")
    again = load_tables(schemas, [tmp_path])
    assert not again.warnings
    for table, rows in shipped.items():
        shown = [row.model_dump_json(exclude_none=True) for row in again.rows[table].values()]
        assert shown == 2 * [row.model_dump_json(exclude_none=True) for row in rows.values()]


@pytest.mark.parametrize("form", FORMATS)
def test_any_text_comes_back_as_it_was_and_none_is_a_formula(tmp_path, form):
    rng, archer = random.Random(1), load_tables(MODE.schemas).rows["units"]["archer"]
    pieces = [*"=+-@'\"{}[],;:#\t\n\u00a0 ", "null", "nULL", "no", "1e3", "007", "궁", "🏹"]

    def text():
        return "".join(rng.choices(pieces, k=rng.randint(1, 3)))

    names = [rng.choice([text(), {"en": text(), "ko": text()}, {"en": text()}]) for _ in range(400)]
    units = {f"-{n}": archer.model_copy(update={"name": name}) for n, name in enumerate(names)}
    shown = export_table(units, form)
    (tmp_path / f"units.{form}").write_text(shown, encoding="utf-8")
    again = load_tables(MODE.schemas, [tmp_path]).rows["units"]
    assert [again[key].name for key in units] == names
    if form == "csv":
        cells = [cell.lstrip() for row in csv.reader(io.StringIO(shown)) for cell in row]
        assert not any(cell.startswith(tuple("=+-@")) for cell in cells)
