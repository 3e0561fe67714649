import itertools
import random
from dataclasses import replace
from functools import cache

import pytest

from game.catalog import GAMES
from game.engine.mode.sharing import code_of, open_code
from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match
from game.engine.storage import share_codes
from game.engine.storage.share_codes import ALPHABET, SPELLED_OUT, Code, tidy
from tests.support.commands import madang_here, run, run_apart, write_mod

# Released codes. Never change one: players hold them.
PINNED = {
    "6JPN-0Q7J-JNXM-C2FH-P": (
        "defense",
        987654321,
        {"stage": "lake", "difficulty": "hard", "endless": True},
    ),
    "DWPT-GRM9-2YV9-57": ("defense", 20261225, {"daily": True}),
    "4TJG-2NP6-7QX1-56E3-4VWT-3D0P-3A73-4VFC-PET1-GX1Y-PDWY-PY85-NQ9D-JQMD": (
        "rpg",
        7,
        {"encounter": "goblin_toll"},
    ),
    "1FDT-EQ2R-CWJF-V6MH": ("othello", 123456789, {"opponent": "master", "computer": "X"}),
    "M8C1-2VP9-3F": ("2048", -42, {"board_id": "large"}),
    (
        "6Q48-YA99-GPAQ-DJ8C-FDD1-M3R2-CC20-P3DM-5AXE-KQWG-EX86-G12K-CD4C-Q40K-C2YJ-CN99-"
        "QPJ3-AQW4-K6"
    ): (
        "2048",
        0,
        {"board_id": "small", "position": [[2, 2, 0], [0, 0, 0], [0, 0, 4]]},
    ),
    "6P8K-7GCP-93DA-XWPW": ("blackwhite", 555000111, {"rules_id": "broadcast", "opponent": "hard"}),
}
WORDS = {game.id: game.code_words for game in GAMES.values()}


def read_code(text):
    return share_codes.read_code(text, WORDS)


def write_code(code):
    return share_codes.write_code(code, WORDS.get(code.game_id, SPELLED_OUT))


@cache
def rules_of(game_id, **options):
    return GAMES[game_id].mode.load(**options)[0]


def refusal(call, *arguments):
    with pytest.raises(RefusedError) as raised:
        call(*arguments)
    return raised.value.reason.key.rpartition(".")[2]


@pytest.mark.parametrize("text", PINNED)
def test_a_released_code_opens_the_game_that_it_was_made_for(text):
    code, (game_id, seed, choices) = read_code(text), PINNED[text]
    assert (code.game_id, code.seed, code.choices) == (game_id, seed, choices)
    assert write_code(code) == text
    mode = GAMES[game_id].mode
    match = open_code(mode, code, []).match
    assert (match.seed, mode.choices_of(match.rules), match.counts) == (seed, choices, False)


def test_case_dashes_and_look_alikes_make_no_difference():
    code = Code("defense", {"stage": "pass"}, 120_580_125, 2, 5)
    for seed in range(50):
        text = write_code(replace(code, seed=seed))
        sloppy = text.lower().replace("-", " ").translate(str.maketrans("01258v", "olzsbu"))
        assert read_code(sloppy).seed == seed


def test_every_wrong_symbol_and_every_swap_is_caught():
    symbols = tidy(next(iter(PINNED)))
    slips = {symbols[:-1], *(symbols + extra for extra in ALPHABET), "", "1", "코드"}
    for at, other in itertools.product(range(len(symbols)), ALPHABET):
        slips.add(symbols[:at] + other + symbols[at + 1 :])
    for first, second in itertools.combinations(range(len(symbols)), 2):
        swapped = list(symbols)
        swapped[first], swapped[second] = swapped[second], swapped[first]
        slips.add("".join(swapped))
    assert {refusal(read_code, slip) for slip in slips - {symbols}} == {"mistyped"}


def test_any_game_seed_and_choice_comes_back():
    rng = random.Random(1)
    for game_id in [*GAMES, "sixth"] * 20:
        seed = rng.choice([-1, 1]) * rng.getrandbits(rng.randrange(90))
        choices = dict(rng.sample([("stage", "여울"), ("endless", True), ("opponent", "hard")], 2))
        code = Code(game_id, choices, seed, rng.randrange(16), rng.randrange(1024))
        assert read_code(write_code(code)) == code


@pytest.mark.parametrize(
    ("game_id", "choices"),
    [
        ("defense", {"map": "level.tmx"}),
        ("defense", {"stage": ["fields"]}),
        ("2048", {"board_id": "ford"}),
        ("2048", {"boards": {}}),
        ("othello", {"position": "XO"}),
        ("blackwhite", {"rules_id": "house"}),
    ],
)
def test_a_code_for_what_isnt_here_is_refused(game_id, choices):
    code = read_code(write_code(Code(game_id, choices, 1, 1, 0)))
    assert refusal(open_code, GAMES[game_id].mode, code, []) == "lacking"


def test_another_picture_is_no_reason_to_warn(tmp_path):
    game = GAMES["rpg"]
    code = read_code(code_of(game, Match.start(rules_of("rpg"), 5)))
    skin = write_mod(tmp_path / "a", monsters="goblin: {sprite: sprites/units/archer.png}")
    twin = write_mod(tmp_path / "b", monsters="sprite: {extends: goblin}")
    assert [len(open_code(game.mode, code, [mod]).warnings) for mod in (skin, twin)] == [0, 1]


def test_other_mods_and_other_rules_are_warned_of(tmp_path):
    mode = GAMES["2048"].mode
    code = read_code(code_of(GAMES["2048"], Match.start(rules_of("2048"), 5)))

    def warnings(code, *mods):
        return [warning.key for warning in open_code(mode, code, mods).warnings]

    assert warnings(code) == []
    assert warnings(code, write_mod(tmp_path, boards="classic: {target: 64}")) == [
        "codes.other_data"
    ]
    assert warnings(replace(code, version=code.version + 1)) == ["codes.other_rules"]


def test_there_is_no_code_while_it_would_tell_the_computers_bids():
    match = Match.start(rules_of("blackwhite", opponent="easy"), 5)
    while not match.game.over:
        assert refusal(code_of, GAMES["blackwhite"], match) == "secret"
        match.send("bid 0")
    assert read_code(code_of(GAMES["blackwhite"], match)).seed == 5


def test_run_gives_a_code_and_plays_the_same_game_from_it():
    first = run("2048", ["left", "up", "code"], "--seed", 987_654_321, "--rules", "large")
    code = first[-1]["code"]
    assert len(tidy(code)) <= 16
    assert run_apart(f"--code={code.lower()}", ["left", "up", "code"]) == first
    result = madang_here("run", "--code", code[:-1])
    assert result.returncode == 2 and "not a whole code" in result.stderr
