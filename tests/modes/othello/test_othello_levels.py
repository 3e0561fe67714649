"""The ladder of levels, their habits, the openings and the player's rating."""

import json

import pytest

from game.app.autosave import Autosaver
from game.catalog import GAMES
from game.engine.content.texts import load_texts
from game.engine.mode.sharing import code_of, open_code, parse_code
from game.engine.rating import RatedGame, Rating
from game.engine.sim.dice import Dice
from game.engine.sim.match import Match
from game.engine.storage.records import Records
from game.engine.storage.saves import load_match, save_match
from game.modes.othello.board import NAMES, Position
from game.modes.othello.bots import player
from game.modes.othello.habits import noticed
from game.modes.othello.mode import MODE
from game.modes.othello.schema import AiLevel
from tests.support.commands import madang_here, run, write_mod
from tests.support.othello_files import SHORTEST_GAME
from tests.support.paths import ROOT
from tests.support.tabletop import rules_of

OTHELLO = GAMES["othello"]


@pytest.fixture(scope="module")
def rules():
    return rules_of("othello")


def start(rules, *commands, seed=1, **options):
    match = Match.start(rules.model_copy(update=options), seed)
    for command in commands:
        match.send(command)
    return match


def board(**discs):
    marks = {name: side for side, names in discs.items() for name in names.split()}
    return "".join(marks.get(name, "-") for name in NAMES)


def moves_of(rules, position, **settings):
    own = rules.model_copy(update={"othello_levels": {"it": AiLevel(**settings)}})
    return {player(own, "it", seed)({"board": position, "turn": "X"}) for seed in range(30)}


# Levels


def test_a_mod_adds_a_level_where_its_rating_puts_it(tmp_path):
    text = "meek: {name: Meek, rating: 601, depth: 0, greed: -1}\nkeen: {remove: true}\n"
    mod = write_mod(tmp_path / "meek", othello_levels=text)
    levels = rules_of("othello", mods=[mod]).level_ids()
    assert levels[:2] == ["easy", "meek"] and levels[-1] == "grandmaster"
    assert not {"keen", "coach"} & set(levels)
    position = board(X="c1 b4", O="b1 c4 d4 e4").translate(str.maketrans("XO", "OX")) + " O"
    [opened] = run("othello", [], "--mod", mod, "--opponent", "meek", "--position", position)
    assert opened["state"]["board"][0] == "O"
    assert madang_here("run", "othello", "--opponent", "coach").returncode == 2


@pytest.mark.parametrize(
    ("table", "text", "words"),
    [
        ("othello_levels", "mastr: {depth: 2}", "did you mean 'master'"),
        ("othello_levels", "mine: {name: Mine, depth: 2}", "needs a rating"),
        ("othello_openings", "mine: {name: Mine, lines: [f5d6a1]}", "move 3, a1, is not legal"),
        ("othello_openings", "mine: {name: Mine, lines: [f5d]}", "move 2, 'd', is not a square"),
        ("othello_openings", f"x: {{name: X, lines: [{''.join(SHORTEST_GAME)}]}}", "not end the"),
    ],
)
def test_a_bad_row_is_refused_with_its_line(tmp_path, table, text, words):
    [problem] = MODE.check([write_mod(tmp_path / "bad", **{table: f"\n{text}\n"})], [])
    assert f"{table}.yaml:2" in str(problem) and words in str(problem)


def test_a_released_save_keeps_its_rows_and_gains_the_ladder(rules):
    path = ROOT / "tests" / "stored" / "othello-save-1.json"
    setup = json.loads(path.read_text(encoding="utf-8"))["setup"]
    old = {name: {"depth": 2} for name in ("easy", "normal", "hard", "master", "coach")}
    reopened = MODE.reopen(setup | {"othello_levels": old})
    assert reopened.level_ids() == rules.level_ids()
    hard = reopened.levels["hard"]
    assert (hard.depth, hard.noise, hard.rating) == (2, 0, rules.levels["hard"].rating)


def test_a_released_mod_that_writes_a_level_anew_keeps_its_place(rules, tmp_path):
    mod = write_mod(tmp_path / "old", othello_levels="hard: {extends: coach, noise: 2}")
    hard = rules_of("othello", mods=[mod]).levels["hard"]
    assert (hard.noise, hard.rating) == (2, rules.levels["hard"].rating)


def test_released_codes_give_no_warning_and_a_changed_new_level_does(rules):
    for code in ("5XN2-J7H9-2", "3950-FWD2-KN"):
        assert open_code(MODE, parse_code(code, GAMES), []).warnings == []
    changed = {"keen": rules.levels["keen"].model_copy(update={"edge_love": 40})}
    match = start(rules, opponent="keen", othello_levels=rules.othello_levels | changed)
    shared = open_code(MODE, parse_code(code := code_of(OTHELLO, match), GAMES), [])
    assert shared.warnings and shared.match.rules.opponent == "keen" and len(code) < 16


@pytest.mark.parametrize(
    ("records", "text"),
    [
        ({"versus/keen/won": 1, "versus/normal/won": 4}, "Beat Keen"),
        ({"versus/keen/won": 1, "versus/hard/won": 1}, "Beat Hard"),
        ({"versus/keen/lost": 2, "versus/easy/drawn": 1}, "Games played: 3"),
        ({"versus/x/won": 1, "beaten/x": 3000, "versus/hard/won": 1}, "Beat a level rated 3000"),
    ],
)
def test_the_card_names_the_hardest_level_beaten(records, text):
    assert load_texts().say(OTHELLO.headline(records)) == text


# Habits


def test_a_long_diagonal_is_missed_more_than_a_short_line_and_a_corner_never():
    own, enemy, _ = Position.of(board(X="c1 b3 a8", O="b1 c4 d5 e6 b8"), "X")
    seen = [NAMES[each] for seed in range(200) for each in noticed(0.9, Dice(seed), own, enemy)]
    assert seen.count("a1") == 200 > seen.count("c8") > 150 and 5 < seen.count("f7") < 40


def test_an_overlooked_reply_leads_it_into_moves_that_it_would_avoid(rules, monkeypatch):
    match = start(rules, "f5", "d6", "c3", "d3", "c4", "f4", "c5", "b3", "c2", "e6")
    position, careful = match.game.position, {"depth": 2}
    every_move = position.legal

    def sees_its_own_moves(oversight, dice, own, enemy):
        return every_move if own == position.black else noticed(oversight, dice, own, enemy)

    monkeypatch.setattr("game.modes.othello.habits.noticed", sees_its_own_moves)
    assert moves_of(rules, position.board, **careful, oversight=1) > moves_of(
        rules, position.board, **careful
    )


def test_no_whim_outweighs_a_corner(rules):
    position, whims = board(X="c1 b4", O="b1 c4 d4 e4 f4"), {"depth": 0, "greed": 9, "noise": 20}
    assert moves_of(rules, position, **whims) == {"g4"}
    assert moves_of(rules, position, **whims, corner_love=1) == {"a1"}


def test_it_fears_an_x_square_only_while_the_corner_is_empty(rules):
    fearful = {"depth": 0, "greed": 1, "x_square_fear": 5}
    assert moves_of(rules, board(X="e5", O="d4 c3 f5"), **fearful) == {"g5"}
    assert moves_of(rules, board(X="e5 a1", O="d4 c3 f5"), **fearful) == {"b2"}


# Openings


def test_an_opening_is_played_for_both_sides_and_stays_in_the_record(tmp_path):
    commands = ["undo", "pgn", f"save {tmp_path / 'a.json'}"]
    opened, undo, exported, _ = run("othello", commands, "--opening", "balanced", "--seed", 4)
    assert sum(opened["state"]["discs"].values()) == 12 and not undo["ok"]
    assert "FEN" not in exported["pgn"] and "4. " in exported["pgn"]
    match = load_match(tmp_path / "a.json", "othello", MODE.reopen)
    pasted = MODE.open_transcript(match, exported["pgn"])
    assert pasted.game.position == match.game.position and not pasted.game.opening
    assert MODE.for_new_game(pasted.rules).opening == "balanced"
    shared = open_code(MODE, parse_code(code_of(OTHELLO, match), GAMES), [])
    assert list(shared.match.game.opening) == match.moves and not shared.warnings


def test_a_save_in_mid_opening_goes_on_with_it(rules, tmp_path):
    match = start(rules, opening="balanced", opponent="easy")
    first, second, *_ = match.game.opening
    match.send(first)
    save_match(match, tmp_path / "a.json")
    loaded = load_match(tmp_path / "a.json", "othello", MODE.reopen)
    other = next(move for move in loaded.game.observe()["legal"] if move != second)
    assert loaded.check(other).key == "othello.refusal.opening"
    assert MODE.ai.reply(loaded)() == second


def test_openings_vary_and_are_legal_however_they_are_turned(rules):
    lines = {start(rules, seed=seed, opening="balanced").game.opening for seed in range(60)}
    assert len(lines) > 50 and {line[0] for line in lines} == {"f5", "e6", "d3", "c4"}
    assert all(start(rules, *line).game.position.turn == "X" for line in lines)


# The rating


def test_the_rating_finds_a_players_strength_and_settles():
    levels = {str(points): points for points in range(600, 2300, 170)}
    for strength in (700, 1900):
        rating, dice = Rating(), Dice(strength)
        for _ in range(40):
            level = rating.even_match(levels)
            won = dice.chance("game", 1 / (1 + 10 ** ((levels[level] - strength) / 400)))
            rating = rating.after(RatedGame("", level, levels[level], won, False, 60))
        assert abs(rating.points - strength) < 150 and not rating.is_provisional


def finish(records, rules, *first, assisted=False, seed=1, computer="O"):
    saver = Autosaver(GAMES, records, [])
    match = start(rules, *first, opponent="hard", seed=seed, computer=computer)
    match.assisted = assisted
    saver.follow(match)
    for move in SHORTEST_GAME:
        match.send(move)
    saver.follow(match)
    saver.flush()
    return Rating.of(Records().of("othello"))


def test_only_a_first_clean_win_raises_the_rating(rules):
    records = Records()
    records.record("othello", "versus/hard/won", 3)
    assert finish(records, rules, assisted=True) == Rating()
    assert finish(records, rules, "f5", "undo", seed=2) == Rating()
    won = finish(records, rules, seed=3)
    assert won.points > 1200 and finish(records, rules, seed=3) == won
    assert finish(records, rules, seed=4, computer="X").points < won.points
    assert records.best("othello", "versus/hard/won") == 6


def test_help_does_not_wipe_out_a_loss_of_rating(rules):
    records = Records()
    assert finish(records, rules, assisted=True, computer="X").points < 800
    assert records.best("othello", "versus/hard/lost") == 0


@pytest.mark.parametrize(("moves", "games"), [(19, 0), (20, 1)])
def test_giving_up_late_is_a_loss(rules, moves, games):
    records, match = Records(), start(rules, opponent="easy")
    saver = Autosaver(GAMES, records, [])
    saver.follow(match)
    for _ in range(moves):
        match.send(MODE.ai.task(match, "easy")())
    assert bool(MODE.summary.cost_of_giving_up(match, load_texts())) == bool(games)
    saver.give_up_current()
    rating = Rating.of(records.of("othello"))
    assert (rating.games, rating.points < 800) == (games, bool(games))
