"""Saves and replays of every game."""

import json
import random

import pytest

from game.catalog import GAMES
from game.engine.problems import DataError
from game.engine.storage.replay import Replay
from game.engine.storage.saves import Save, load_match, read_save, save_match
from tests.support.commands import madang, madang_here, run, run_apart, write_mod
from tests.support.random_play import new_match, play_randomly, played

every_game = pytest.mark.parametrize("game_id", GAMES)


def last_state(match):
    return json.loads(json.dumps({"seed": match.seed, **match.game.observe()}))


@every_game
def test_a_save_from_a_random_point_goes_on_alike_in_a_fresh_process(tmp_path, game_id):
    for seed in range(3):
        rng, match = random.Random(seed), new_match(game_id, seed)
        play_randomly(match, rng, rng.randrange(12 if game_id == "blackwhite" else 70))
        save_match(match, tmp_path / "save.json")
        rest = play_randomly(match, rng, 80)
        replies = run_apart(game_id, rest, "--load", tmp_path / "save.json")
        assert all(reply["ok"] for reply in replies)
        assert replies[-1]["state"] == last_state(match)


@every_game
def test_verify_prints_the_last_state_and_seeking_finds_every_point(tmp_path, game_id):
    match, path = played(game_id, 1, 130), tmp_path / "save.json"
    save_match(match, path)
    result = madang("replay", path, "--verify")
    assert (result.returncode, json.loads(result.stdout)) == (0, last_state(match))

    replay, again = (
        Replay(read_save(path), path, GAMES[game_id].mode.reopen),
        new_match(game_id, 1),
    )
    for done, command in enumerate(match.history, 1):
        again.send(command)
        if done % 13 == 0 or done == len(match.history):
            sought = replay.match_at(done)
            assert (sought.game.snapshot(), sought.history) == (
                again.game.snapshot(),
                again.history,
            )


def verify_changed(tmp_path, change):
    save = json.loads(Save.of(played("2048", 2, 120)).text())
    change(save)
    (tmp_path / "save.json").write_text(json.dumps(save), encoding="utf-8")
    result = madang_here("replay", tmp_path / "save.json", "--verify")
    assert (result.returncode, result.stdout) == (1, "")
    return result.stderr


def test_verify_names_the_first_point_of_difference(tmp_path):
    def raise_score(save):
        save["checkpoints"][1][1]["score"] += 4

    def drop_rules(save):
        raise_score(save)
        save["rules_version"] = 0

    def mistype(save):
        save["history"][60] = "sideways"

    assert "after command 100 (all agreed after command 50), snapshot.score is" in verify_changed(
        tmp_path, raise_score
    )
    assert "played with rules version 0" in verify_changed(tmp_path, drop_rules)
    assert "command 61, 'sideways', is refused" in verify_changed(tmp_path, mistype)
    assert "changed after it was written" in verify_changed(
        tmp_path, lambda save: save["setup"].update(x=1)
    )


def test_under_other_rules_a_replay_comes_back_into_step_at_each_snapshot(tmp_path):
    match = played("2048", 2, 120)
    save = Save.of(match)
    save.rules_version, save.history[:10] = 0, ["left"] * 10
    replay = Replay(save, tmp_path, GAMES["2048"].mode.reopen)
    assert [n for n in range(1, 120) if replay.needs_restart(n)] == [50, 100]
    assert replay.match_at(70).game.snapshot() == played("2048", 2, 70).game.snapshot()


@every_game
def test_mangled_saves_give_an_error_and_never_a_crash(tmp_path, game_id):
    rng, match = random.Random(1), played(game_id, 1, 10)
    whole = Save.of(match).text().encode()
    for attempt in range(40):
        at = rng.randrange(len(whole) - 2)
        junk = rng.choice([b"", b"7", b'"', b"\0", b"\xff", b"[[", b"null"])
        (tmp_path / "s.json").write_bytes(whole[:at] + (junk + whole[at + 1 :]) * (attempt % 4 > 0))
        try:
            loaded = load_match(tmp_path / "s.json", game_id, GAMES[game_id].mode.reopen)
        except DataError as error:
            assert "s.json:" in str(error)
        else:
            assert (loaded.game.snapshot(), loaded.history) == (
                match.game.snapshot(),
                match.history,
            )


def test_a_save_keeps_its_modded_unit_after_the_mod_is_deleted(tmp_path):
    mod = write_mod(
        tmp_path / "mod",
        units="giant: {extends: archer, name: Giant, tier: huge, damage: 999}",
        tiers="huge: {extends: mythic}",
        economies="standard: {odds: [{weights: {huge: 1}}]}",
    )
    commands = ["draw", f"save {tmp_path / 'save.json'}", "wait 60"]
    whole = run("defense", commands, "--mod", mod, "--seed", 1)
    for file in mod.iterdir():
        file.unlink()
    assert run_apart("defense", ["wait 60"], "--load", tmp_path / "save.json") == whole[-2:]
    assert whole[-1]["state"]["units"][0]["id"] == "giant"


def test_a_reload_is_recorded_so_that_the_replay_needs_neither_mod(tmp_path):
    mode, match = GAMES["defense"].mode, played("defense", 1, 40)
    gone = "crow: {remove: true}\nimp: {health: 500}"
    waves = "".join(
        f"{s}: {{waves: [[{{enemy: imp}}], [{{enemy: rat}}]]}}\n"
        for s in match.rules.scenario.tables.stages
    )
    rules, _ = mode.reread(match.rules, [write_mod(tmp_path / "mod", enemies=gone, stages=waves)])
    before = match.game.observe()
    match.reload(rules, mode.carry_over(match.game, rules))
    after = match.game.observe()
    assert (after["units"], after["gold"], after["waves"]) == (before["units"], before["gold"], 2)
    play_randomly(match, random.Random(1), 30)
    save_match(match, tmp_path / "save.json")
    assert json.loads(
        madang_here("replay", tmp_path / "save.json", "--verify").stdout
    ) == last_state(match)


def test_a_position_or_a_pasted_game_is_no_result_against_the_computer():
    mode = GAMES["othello"].mode
    handed = new_match("othello", 1, opponent="master", position="XO" + "-" * 62 + " X")
    handed.send("c1")
    assert handed.game.won and mode.summary.record_name(handed) is None
    assert not mode.open_transcript(new_match("othello", 1, opponent="master"), "f5d6").counts
