from game.catalog import GAMES
from game.engine.content.texts import load_texts
from game.engine.mode.sharing import code_of, open_code, parse_code
from game.engine.storage.saves import load_match
from game.modes.blackwhite.mode import MODE
from tests.support.commands import madang_here, run
from tests.support.tabletop import rules_of


def test_the_player_may_take_the_second_seat_and_lose_from_it(tmp_path):
    commands = [*["bid 0"] * 5, f"save {tmp_path / 'end.json'}"]
    first, *_, end = run("blackwhite", commands, "--opponent", "normal", "--seat", 2, "--seed", 1)
    state = first["state"]
    assert (state["seat"], state["turn"], state["leader"], state["own_bids"]) == (2, 2, 1, [])
    assert len(state["colours"][0]) == 1 and end["state"]["winner"] == 1
    match = load_match(tmp_path / "end.json", "blackwhite", MODE.reopen)
    assert MODE.summary.record_name(match) == "versus/normal/lost"
    assert MODE.summary.standing(match, load_texts()) == "Lost · 0\u20135"
    shared = open_code(MODE, parse_code(code_of(GAMES["blackwhite"], match), GAMES), [])
    assert shared.match.rules == match.rules and not shared.warnings


def test_the_first_seat_is_stored_as_released_and_a_seat_needs_an_opponent():
    assert "computer" not in rules_of("blackwhite", opponent="easy", seat="1").setup()
    assert "add --opponent" in madang_here("run", "blackwhite", "--seat", 2).stderr
