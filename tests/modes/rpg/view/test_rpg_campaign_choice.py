"""A mod's campaign stands beside The Stolen Sun, on the title screen and on the command line."""

import json
import shutil
from contextlib import nullcontext

from game.engine.graphics.geometry import PAGE
from game.engine.sim.match import Match
from game.engine.storage.saves import save_match
from game.modes.rpg.mode import MODE
from tests.support.commands import madang_here, run, write_mod
from tests.support.paths import STORED
from tests.support.saving import saves_of
from tools.desktop.monkey.legibility import misfits_of

DIP = "dip: {name: A Dip, area: forest, party: [bawi, arin], goal: goblin_toll, level_xp: []}"


def test_the_flag_chooses_a_campaign_and_a_code_or_a_reload_keeps_it(tmp_path):
    mod = write_mod(tmp_path / "dip", campaigns=DIP)
    assert run("rpg", [], "--mod", mod)[0]["state"]["area"] == "forest"
    first, coded = run("rpg", ["code"], "--mod", mod, "--campaign", "stolen_sun")
    assert first["state"]["area"] == "town" and len(coded["code"].replace("-", "")) <= 17
    opened = madang_here("run", "--code", coded["code"], "--mod", mod)
    assert json.loads(opened.stdout) == first and not opened.stderr
    reread = MODE.reread(MODE.load()[0], [mod])[0]
    assert reread.new(1).observe()["area"] == "town"

    def lost_to(*flags):
        options = "--mod", mod, "--bot", "casual", "--games", 1, "--json", "--workers", 1
        return json.loads(madang_here("simulate", "rpg", *options, *flags).stdout)["lost_to"]

    assert not lost_to() and lost_to("--campaign", "stolen_sun")
    wrong = madang_here("run", "rpg", "--campaign", "stolen_son")
    assert wrong.returncode == 2 and "did you mean 'stolen_sun'" in wrong.stderr


def test_check_looks_at_every_campaign(tmp_path):
    endless = "endless: {extends: stolen_sun, goal: classic}"
    [problem] = MODE.check([write_mod(tmp_path, campaigns=f"{endless}\n{DIP}")], [])
    assert "endless.goal: no map has the encounter 'classic'" in problem.message


def test_play_asks_only_when_there_is_a_choice_left(player, tmp_path, monkeypatch):
    monkeypatch.setattr("game.cli.play.in_window", lambda *_: nullcontext(player.window))
    mod = write_mod(tmp_path / "dip", campaigns=DIP)
    player.window.use_mods([mod])
    madang_here("play", "rpg", "--mod", mod, "--campaign", "dip")
    assert player.screen.match.game.observe()["area"] == "forest"
    madang_here("play", "rpg", "--mod", mod, "--seed", 7)
    player.frame()
    assert player.shown == "TitleScreen"
    player.press("ENTER")
    assert (player.screen.match.seed, player.screen.match.game.observe()["area"]) == (7, "town")


def test_each_campaign_keeps_its_own_saves_and_released_ones_find_theirs(player, tmp_path, home):
    player.use_mod(tmp_path / "dip", campaigns=DIP)
    folder = home / "saves" / "rpg"
    folder.mkdir(parents=True)
    shutil.copy(STORED / "e867d86/saves/rpg-explore-28.json", folder / "sun.1.json")
    save_match(Match.start(MODE.load(player.window.mods)[0], 77), folder / "moon.2.json")
    player.start("rpg")
    player.click("campaign dip")
    assert {"Sun slot · A Dip", "Moon slot · Begin a new story"} < {*player.words}
    player.click("new star-dip")
    player.press("X", "ESCAPE")
    player.click("title", "campaign dip", "save 0")
    assert player.screen.match.seed == 77
    player.start("rpg")
    player.click("campaign stolen_sun", "save 0")
    assert len(player.screen.match.history) == 28
    assert {*saves_of("rpg")} == {"sun", "sun-dip", "star-dip"}


def test_a_long_list_is_paged_by_pad_and_keys(player, tmp_path):
    long = {"extends": "stolen_sun", "text": "On and on. " * 60}
    rows = {f"tale{n}": long | {"name": f"Tale {n}", "gold": n} for n in range(11)}
    player.use_mod(tmp_path / "tales", campaigns=json.dumps(rows))
    player.start("rpg")
    assert not list(misfits_of(player.screen.top_layer, PAGE))
    player.puppet.choose("page", "campaign tale7")
    assert player.screen.match.game.observe()["gold"] == 7
    player.start("rpg")
    player.click("page back")
    player.press("DOWN", "ENTER")
    assert player.screen.match.game.observe()["gold"] == 10
