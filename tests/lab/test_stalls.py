"""A game that won't end is reported, and one that is only long is played out."""

import json
import re

import pytest

from game.catalog import GAMES
from game.engine.mode.stall import StallError
from game.modes.defense import stalls
from game.modes.rpg import lab as rpg_lab
from game.modes.twenty48 import lab as twenty48_lab
from tests.support.commands import madang, madang_here, run, write_mod
from tests.support.fixed_numbers import fixed_mod

ONE_IMP = "fields: {opening_seconds: 1, health: 1, waves: [[{enemy: imp}]], %s}"
DIVER = "imp: {health: 1.0e+9, abilities: {dive: {seconds: 9, every: 0.05, speed: 1.0e-9}}}"
SUMMONERS = """
imp: {abilities: {summon: {enemy: boar, count: 1, every: 0.05}}}
boar: {abilities: {summon: {enemy: rat, count: 1, every: 0.05}}}
"""


def play(folder, game="defense", bot="idle", options=(), fixed=True, **tables):
    mode, mods = GAMES[game].mode, [fixed_mod(folder)] * fixed
    rules, _ = mode.load([*mods, write_mod(folder / "mod", **tables)], **dict(options))
    return mode.lab.play_out(rules, 1, bot)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(stalls, "PATIENCE_MINUTES", 1)
    monkeypatch.setattr(stalls, "MAX_ENEMIES", 1000)
    monkeypatch.setattr(stalls, "MAX_COMMANDS_AT_ONCE", 100)
    monkeypatch.setattr(stalls, "MAX_CASTS_AT_ONCE", 20)


def test_a_stall_in_a_worker_is_reported_in_the_terminal_the_json_and_the_report(tmp_path):
    mod = write_mod(tmp_path / "mod", stages=ONE_IMP % "", enemies=DIVER)
    options = "--mod", mod, "--bot", "idle", "--workers", 2, "--json", "--lang", "ko"
    done = madang("simulate", "defense", *options, "--report", tmp_path / "lab.html")
    result, file = json.loads(done.stdout), mod / "enemies.yaml"
    assert (done.returncode, result["games"], result["interrupted"]) == (1, 0, False)
    assert result["stalled"] == {"seed": 1, "file": str(file), "message": done.stderr.strip()}
    assert done.stderr.startswith(f"{file}:1:{DIVER.index('abilities') + 1}: imp.abilities: ")
    assert "끝나지 않습니다" in done.stderr and "'imp'" in done.stderr
    assert done.stderr.strip() in (tmp_path / "lab.html").read_text(encoding="utf-8")


def test_the_seeds_before_a_stall_keep_their_results(tmp_path, monkeypatch):
    monkeypatch.setattr(twenty48_lab, "ROOMY_SIZE", 3)
    monkeypatch.setattr(twenty48_lab, "PATIENCE_MOVES", 70)
    command = "simulate", "2048", "--rules", "small", "--bot", "easy", "--workers", 1
    result = json.loads(madang_here(*command, "--json").stdout)
    assert 0 < result["games"] == result["stalled"]["seed"] - 1 and result["mean_score"]
    done = madang_here(*command)
    assert done.returncode == 1 and f"of {result['games']} games" in done.stdout
    assert done.stderr.startswith("boards.yaml: small: the game stalled (easy, seed")


def test_endless_waves_that_never_grow_stall_and_slow_growth_is_played_out(
    tmp_path, impatient, monkeypatch
):
    def endless(growth):
        stages = ONE_IMP % f"wave_seconds: 2, wall: 5, endless_growth: {growth}"
        economies = "standard: {wave_gold: 0, wave_gold_step: 0, interest: 0}"
        tables = {
            "stages": stages,
            "economies": economies,
            "enemies": "imp: {health: 1, bounty: 0}",
        }
        return play(tmp_path, bot="casual", options={"endless": True}, **tables)

    with pytest.raises(StallError, match=r"stages\.yaml.*wave 52.*'endless_growth'"):
        endless(1)
    assert endless(1.03)["wave"] > 2 * stalls.PATIENCE_WAVES
    monkeypatch.setattr(stalls, "MAX_ENDLESS_WAVES", 10)
    with pytest.raises(StallError, match=r"wave 12 .* 10 endless waves"):
        endless(1.03)


def test_a_pile_at_a_wall_stalls_unless_it_is_half_down_or_the_waves_end(tmp_path, monkeypatch):
    def siege(wall, endless=True):
        stages = ONE_IMP % f"wave_seconds: 2, wall: {wall}, endless_growth: 1"
        enemies = "imp: {speed: 50, damage: 1, cooldown: 1}"
        economies = "standard: {fury: 0.01}"
        tables = {"stages": stages, "enemies": enemies, "economies": economies}
        return play(tmp_path, options={"endless": endless}, **tables)

    monkeypatch.setattr(stalls, "MAX_SIEGE_TICKS", 1000)
    with pytest.raises(StallError, match=r"^stages\.yaml: fields: .*piled up.*'wall'"):
        siege(200)
    assert not siege(80)["won"] and not siege(200, endless=False)["won"]


@pytest.fixture
def brief_2048(monkeypatch):
    monkeypatch.setattr(twenty48_lab, "PATIENCE_MOVES", 5)
    return "simulate", "2048", "--rules", "huge", "--bot", "easy", "--games", 1, "--workers", 1


@pytest.mark.parametrize(
    ("boards", "flags", "start"),
    [
        ("\nhuge:\n  name: Vast\n  size: 6", [], "{file}:4:3: huge.size: the game stalled"),
        ("huge: {name: Vast}", [], "boards.yaml: huge: the game stalled"),
        ("huge: {size: 3}", ["--compare"], "boards.yaml: huge: the game stalled"),
    ],
)
def test_a_stall_names_a_line_only_if_a_mod_set_its_cause(
    tmp_path, brief_2048, boards, flags, start
):
    mod = write_mod(tmp_path / "mod", boards=boards)
    done = madang_here(*brief_2048, "--mod", mod, *flags)
    assert done.stderr.startswith(start.format(file=mod / "boards.yaml"))


def test_a_terminal_shows_a_clock_before_any_game_has_ended(brief_2048, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert re.search(r"0/1.*0:00:\d\d", madang_here(*brief_2048).stderr)


@pytest.mark.parametrize(
    ("tables", "cause"),
    [
        ({"enemies": SUMMONERS}, "enemies were on the field"),
        ({"enemies": "imp: {speed: 50}", "stages": ONE_IMP % "wall: 1000000000"}, "'imp' had"),
    ],
)
def test_enemies_that_multiply_or_do_no_harm_stall(tmp_path, impatient, tables, cause):
    with pytest.raises(StallError, match=cause):
        play(tmp_path, **{"stages": ONE_IMP % ""} | tables)


def test_killing_what_an_immortal_enemy_summons_is_no_progress(tmp_path, impatient):
    summon = "summon: {enemy: rat, count: 1, every: 5}, dive:"
    enemies = DIVER.replace("dive:", summon) + "\nrat: {health: 0.01}"
    with pytest.raises(StallError, match="'imp' had"):
        play(tmp_path, bot="casual", stages=ONE_IMP % "", enemies=enemies)


def test_gold_that_never_runs_out_stalls(tmp_path, impatient):
    economies = "standard: {starting_gold: 1000000000, draw_price: {start: 1, step: 0}}"
    tiers = "\n".join(f"{tier}: {{merges_into: common}}" for tier in ("common", "rare", "epic"))
    with pytest.raises(StallError, match=r"economies\.yaml.*'draw_price'"):
        play(tmp_path, bot="casual", fixed=False, economies=economies, tiers=tiers)


PLAYERS = ONE_IMP % "abilities: {trick: {}}"
IMPS = "imp: {speed: 10, abilities: {trick: {}}}"
EVERY_ENEMY = "to: {side: enemies}"


def trick(*rules, modifiers=""):
    return f"trick: {{name: Trick, rules: [{', '.join(rules)}], modifiers: [{modifiers}]}}"


@pytest.mark.parametrize(
    ("bot", "tables", "cause"),
    [
        pytest.param(
            "idle",
            {
                "stages": PLAYERS,
                "abilities": trick(
                    f"{{when: timer, every: 1, {EVERY_ENEMY}, do: [{{push: {{tiles: 5}}}}]}}"
                ),
            },
            "'imp' had neither died .* while abilities.trick acted",
            id="pushed back",
        ),
        pytest.param(
            "idle",
            {
                "stages": PLAYERS,
                "abilities": trick(modifiers=f"{{stat: stunned, plus: 1, {EVERY_ENEMY}}}"),
            },
            "'imp' had neither died .* while abilities.trick acted",
            id="stunned",
        ),
        pytest.param(
            "casual",
            {
                "enemies": IMPS.replace("10", "1"),
                "abilities": trick("{when: death, do: [{heal: {share: 1}}, {push: {tiles: 99}}]}"),
            },
            "'imp' had neither died .* while abilities.trick",
            id="revived",
        ),
        pytest.param(
            "idle",
            {
                "enemies": IMPS,
                "abilities": trick(modifiers="{stat: hidden, plus: 1}, {stat: damage, times: 0}"),
            },
            "'imp' had neither died .* while abilities.trick acted",
            id="hidden",
        ),
        pytest.param(
            "idle",
            {
                "enemies": IMPS,
                "abilities": trick(
                    "{when: arrive, do: [{spawn: {enemy: imp, to: player}}, remove]}"
                ),
            },
            "replaced by new ones .* while abilities.trick acted .* 'imp' stops",
            id="reborn",
        ),
        pytest.param(
            "planner",
            {"stages": PLAYERS, "abilities": trick("{when: cast, do: [{gold: {amount: 1}}]}")},
            "cast 'trick' 20 times .* 'cooldown'",
            id="gold from a cast",
        ),
        pytest.param(
            "casual",
            {
                "stages": PLAYERS,
                "abilities": trick("{when: draw, do: [{gold: {amount: amount}}, remove]}"),
            },
            "as abilities.trick kept paying",
            id="gold from a draw",
        ),
    ],
)
def test_a_stall_names_the_rules_behind_it(tmp_path, impatient, bot, tables, cause):
    mod = write_mod(tmp_path / "mod", **{"stages": ONE_IMP % ""} | tables)
    mods = "--mod", fixed_mod(tmp_path), "--mod", mod
    done = madang_here("simulate", "defense", *mods, "--bot", bot, "--workers", 1)
    assert done.returncode == 1 and re.search(cause, done.stderr), done.stderr
    assert re.search(r"abilities\.yaml:1:\d+: trick\.rules: the game stalled", done.stderr)


def test_a_slow_walk_and_a_long_siege_are_played_out_within_a_day(tmp_path, impatient, monkeypatch):
    tables = {"stages": ONE_IMP % "wall: 1000", "enemies": "imp: {speed: 0.2, damage: 1}"}
    assert play(tmp_path, **tables)["seconds"] > 4 * 60 * stalls.PATIENCE_MINUTES
    monkeypatch.setattr(stalls, "MAX_HOURS", 0.01)
    with pytest.raises(StallError, match="had lasted"):
        play(tmp_path, **tables)


def test_a_long_wait_in_run_stops_at_a_crowd(tmp_path, impatient):
    mod = write_mod(tmp_path / "mod", stages=ONE_IMP % "", enemies=SUMMONERS)
    _, waited, hinted = run("defense", ["wait 86400", "hint"], "--mod", mod)
    assert waited["ok"] and "too many" in waited["stalled"] and waited["state"]["seconds"] < 10
    assert hinted["hint"]


def test_a_long_fight_in_the_rpg_is_played_out_and_an_even_one_stalls(tmp_path, monkeypatch):
    def fight(healing):
        dummy = "dummy: {extends: viper, hp: 900, defence: 0, moves: [{skill: rest}]}"
        skills = f"rest: {{name: Rest, target: self, heal: {{amount: {healing}}}}}"
        tables = {"monsters": dummy, "skills": skills, "encounters": "classic: {monsters: [dummy]}"}
        return play(tmp_path, "rpg", "casual", {"encounter": "classic"}, **tables)

    monkeypatch.setattr(rpg_lab, "STALL_COMMANDS", 20)
    outcome = fight(healing=0)
    assert outcome["won"] and outcome["turns"] > 20
    with pytest.raises(StallError, match=r"encounters\.yaml.*'classic'"):
        fight(healing=900)


def test_the_casual_bot_plays_on_when_its_attack_is_aimed_at_the_party(tmp_path):
    tables = {"skills": "attack: {target: ally}", "encounters": "old_tiger: {party: [arin, dori]}"}
    assert not play(tmp_path, "rpg", "casual", {"encounter": "old_tiger"}, **tables)["won"]


@pytest.mark.parametrize(
    "tables",
    [
        {"economies": "standard: {draw_price: {start: 1000000000}}"},
        {"difficulties": "normal: {starting_gold: 5.0e-324}"},
    ],
)
def test_a_lesson_that_nobody_could_afford_is_planned_and_opens_again(tmp_path, tables):
    mode = GAMES["defense"].mode
    rules, _ = mode.load([write_mod(tmp_path / "mod", **tables)], lesson=True)
    assert mode.reopen(rules.setup()).new(mode.own_seed(rules)).observe()["legal"]
