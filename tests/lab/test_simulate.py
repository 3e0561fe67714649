"""The lab through its command, mostly on stages that are cut to two short waves."""

import json
import os
import re
import select
import signal
import subprocess
import sys
from html.parser import HTMLParser

import pytest

from game.catalog import GAMES
from tests.support.commands import madang, madang_here, run, write_mod
from tests.support.defense import shipped
from tests.support.maps import write_map

WAVES = "[[{enemy: imp, count: 4}], [{enemy: boar, count: 6}]]"
SHORT = "".join(
    f"{key}: {{opening_seconds: 1, wave_seconds: 8, wall: 20, health: 3, waves: {WAVES},"
    f" abilities: {json.dumps(dict.fromkeys(stage.abilities))}}}\n"
    for key, stage in shipped().tables.stages.items()
)
HOSTILE = "<script>alert(1)</script>[/bold]"


@pytest.fixture
def short(tmp_path):
    return write_mod(tmp_path / "short", stages=SHORT)


def output(*options, game="defense"):
    result = madang_here("simulate", game, *options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def simulate(*options, game="defense"):
    return json.loads(output("--json", *options, game=game))


def test_any_number_of_workers_gives_the_same_bytes(short, tmp_path):
    sure = "fields: {health: {multiply: 0.1}}\nlake: {health: {multiply: 300}}"
    mods = "--mod", short, "--mod", write_mod(tmp_path / "sure", stages=sure)
    options = "--json", *mods, "--games", 4, "--stage", "all", "--seed", 40
    one = output(*options, "--workers", 1)
    apart = madang("simulate", "defense", *options, "--workers", 3)
    assert (apart.returncode, apart.stdout) == (0, one)
    result = json.loads(one)
    assert list(result["stages"]) == list(shipped().tables.stages)
    assert result["games"] == 32
    assert 0 < result["wins"] == sum(stage["wins"] for stage in result["stages"].values()) < 32
    assert "kills" not in result


@pytest.mark.parametrize("game", [game for game in GAMES if game != "defense"])
def test_every_game_plays_alike_on_workers_and_has_a_report(game, tmp_path):
    quick = ["--encounter", "classic"] if game == "rpg" else []
    options = *quick, "--games", 3, "--bot", next(iter(GAMES[game].mode.ai.bots))
    result = simulate(*options, "--workers", 2, "--report", tmp_path / "lab.html", game=game)
    assert result == simulate(*options, "--workers", 1, game=game)
    assert f"won {result['wins']} of 3 games" in Page(tmp_path / "lab.html").text


def test_the_figures_are_those_of_the_game_as_a_script_plays_it(short):
    result = simulate("--mod", short, "--bot", "idle", "--games", 2, "--workers", 1)
    end = run("defense", ["wait 600"], "--mod", short, "--seed", 1)[-1]["state"]
    assert (result["wins"], result["won_seeds"], result["kills"]) == (0, [], [])
    assert result["lost_in_wave"] == {str(end["wave"]): 2}
    assert result["mean_seconds"] == pytest.approx(end["seconds"], abs=0.06)
    assert result["wall_by_wave"] == [1, 0]
    assert (result["mean_final_army"], result["top_unit_share"]) == (None, None)
    assert result["recipes_never_made"] == list(shipped().tables.recipes)


def test_kills_lie_on_the_lane_and_damage_is_shared_among_the_units_made(tmp_path):
    mod = write_mod(tmp_path / "mod", stages=f"fields: {{health: 0.1, waves: {WAVES}}}")
    yard = write_map(tmp_path / "yard.json")
    result = simulate("--mod", mod, "--map", yard, "--games", 3, "--workers", 1)
    assert (result["wins"], result["lost_in_wave"]) == (3, {})
    assert sum(count for _, _, count in result["kills"]) == 3 * (4 + 6)
    assert {row for _, row, _ in result["kills"]} == {2}
    units = result["units"].values()
    assert sum(unit["damage_share"] for unit in units) == pytest.approx(1, abs=0.002)
    assert all(unit["games"] or not unit["damage_share"] for unit in units)


def test_compare_tells_a_real_change_from_noise(tmp_path):
    kind = write_mod(tmp_path, stages="fields: {wall: 1000000, waves: [[{enemy: imp}]]}")
    (kind / "enemies.yaml").write_text("imp: {health: 1000000, damage: 1000000}", encoding="utf-8")
    options = "--mod", kind, "--compare", "--bot", "casual", "--difficulty", "easy"
    result = simulate(*options, "--games", 6, "--workers", 2)
    assert (result["without_mods"]["wins"], result["wins"]) == (6, 0)
    assert result["change"] == {
        "seeds_gained": 0,
        "seeds_lost": 6,
        "p_value": 2 / 64,
        "significant": True,
    }
    printed = output(*options, "--games", 1, "--workers", 1)
    assert "Stage 1, Barley Fields: 100% to 0%, which may be noise" in printed


def test_compare_pairs_stages_by_id_and_says_which_are_new(tmp_path):
    mod = write_mod(tmp_path, stages="fields: {remove: true}\nisland: {extends: lake}")
    options = "--mod", mod, "--compare", "--bot", "idle", "--games", 1, "--workers", 1
    first = simulate(*options)
    assert first["stage"] == first["without_mods"]["stage"] == "pass"
    assert simulate(*options, "--stage", "island")["change"] is None
    printed = output(*options, "--stage", "all", "--report", tmp_path / "lab.html")
    assert printed.count("with the same result on every seed") == 7
    assert printed.count("can't be played without the mods") == 1


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(file.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


def test_the_report_needs_nothing_else_and_a_mods_text_stays_text(short, tmp_path):
    name = json.dumps(HOSTILE + "\x1b[2J")
    mod = write_mod(
        tmp_path / "a&b", units=f"archer: {{name: {name}}}", stages=f"fields: {{name: {name}}}"
    )
    file = tmp_path / "new" / "lab.html"
    printed = output("--mod", short, "--mod", mod, "--games", 2, "--report", file, "--lang", "ko")
    assert HOSTILE in printed and "\x1b" not in printed
    page = Page(file)
    assert page.text.count(HOSTILE) == 2 and "a&b" in page.text and "성벽" in page.text
    assert not {"script", "link", "iframe"} & {*page.tags}
    assert {"svg", "polyline", "rect", "image"} <= {*page.tags}
    addresses = [value for name, value in page.attributes if name in {"href", "src"}]
    assert addresses and all(address.startswith("data:image/jpeg") for address in addresses)


@pytest.mark.parametrize(
    ("options", "fix"),
    [
        (["defense", "--compare"], "add --mod"),
        (["defense", "--report", "units.yaml"], "with .html"),
        (["defense", "--stage", "all", "--map", "yard.json"], "name one stage"),
        (["othello", "--stage", "all"], "doesn't take --stage"),
    ],
)
def test_wrong_usage_is_reported_before_any_game_is_played(options, fix, tmp_path):
    result = madang_here("simulate", *options, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert fix in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_during_the_progress_bar_prints_the_seeds_played(short, workers):
    screen, terminal = os.openpty()
    options = ["--mod", short, "--stage", "all", "--games", 99999, "--workers", workers]
    command = [sys.executable, "-m", "game", "simulate", "defense", "--json", *map(str, options)]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm", "NO_COLOR": "1"},
        start_new_session=True,
        # A test run in the background hands down an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        shown = b""
        try:
            while not re.search(
                rb"([2-9]\d|\d{3,})/%d" % (99999 * len(shipped().tables.stages)), shown
            ):
                assert select.select([screen], [], [], 120)[0], shown
                shown += os.read(screen, 4096)
        finally:
            os.killpg(process.pid, signal.SIGINT)  # as a terminal does
        result = json.loads(process.communicate(timeout=120)[0])
    shown += os.read(screen, 65536)
    os.close(screen)
    os.close(terminal)
    assert (process.returncode, result["interrupted"]) == (130, True)
    assert b"Interrupted after" in shown and b"Traceback" not in shown
    (played,) = {stage["games"] for stage in result["stages"].values()}
    assert 2 <= played < 99999


def test_the_figures_of_armies_and_commands_are_those_that_the_bot_played(tmp_path):
    mod = write_mod(tmp_path / "mod", stages=f"fields: {{health: 0.1, waves: {WAVES}}}")
    result = simulate("--mod", mod, "--games", 1, "--workers", 1)
    mode = GAMES["defense"].mode
    rules = mode.load([mod])[0]
    game, bot, sent = rules.new(1), mode.ai.bots["planner"](rules), []
    while not game.over:
        sent.append(bot(game.observe()).split())
        game.apply(" ".join(sent[-1]))
    end, recipes = game.observe(), rules.scenario.tables.recipes
    verbs = [words[0] for words in sent]
    assert (result["mean_draws"], result["mean_moves"]) == (
        verbs.count("draw"),
        verbs.count("move"),
    )
    assert result["stars"] == {str(n): int(n == end["stars"]) for n in (1, 2, 3)}
    assert result["mean_final_army"] == len(end["units"])
    units = result["units"]
    top = max(unit["damage_share"] for unit in units.values())
    assert result["top_unit_share"] == pytest.approx(top, abs=0.001)
    assert {kind for kind in units if units[kind]["wins_in_army"]} == {
        unit["id"] for unit in end["units"]
    }
    used_up = {words[1] for words in sent if words[0] == "merge"}
    used_up.update(*(recipes[words[1]].ingredients for words in sent if words[0] == "combine"))
    assert {kind for kind in units if units[kind]["wins_as_ingredient"]} == used_up != set()
