"""Defense's screens, in a real window."""

import json
import shutil

import pytest
from PIL import Image

from tests.support.commands import run, write_mod
from tests.support.defense_window import SEED, slot_at, units
from tests.support.maps import write_map
from tools.desktop.driver import Desktop

pytestmark = pytest.mark.usefixtures("display")


def test_orders_tooltips_tokens_and_resizing(tmp_path):
    with Desktop(tmp_path, "play", "defense", "--seed", SEED) as desktop:
        status = desktop.press("space", *"ddddddd")
        assert "Not enough gold" in status["notice"]
        assert any("Not enough gold" in line for line in desktop.hover("draw")["tooltip"])

        slot = next(iter(units(status)))
        assert any(
            "damage every" in line for line in desktop.point_at(slot_at(status, slot))["tooltip"]
        )
        desktop.click_at(slot_at(status, slot))
        desktop.click("target")
        status = desktop.press("l", "s")
        assert "locked" in status["notice"]
        assert status["history"][-2:] == [f"target {slot} last", f"lock {slot}"]

        desktop.press("b")
        desktop.click("show hwacha")
        assert desktop.click("pin")["state"]["goal"] == "hwacha"
        assert desktop.press("b", "k")["dialog"] == "TokenDialog"
        assert len(units(desktop.click("pick archer"))) == 7

        for size in ((1900, 900), (960, 540)):
            status = desktop.resize(*size)
            free = next(slot for slot in range(24) if slot not in units(status))
            assert (
                desktop.drag(slot_at(status, slot), slot_at(status, free))["history"][-1]
                == f"move {slot} {free}"
            )
            slot = free
        assert not desktop.output


def test_a_defeat_offers_a_retry_with_the_same_draws_and_unlocks_nothing(tmp_path):
    mod = write_mod(
        tmp_path / "frail", stages="fields: {wall: 1}", enemies="imp: {speed: 30, health: 900}"
    )
    with Desktop(tmp_path, "play", "defense", "--mod", mod) as desktop:
        first = units(desktop.press("d", "d", "d"))
        desktop.press("n", "4")
        assert not desktop.until(lambda status: status["dialog"] == "ResultDialog")["state"]["won"]
        desktop.click("retry")
        assert units(desktop.press("d", "d", "d")) == first
        assert desktop.press("Escape")["dialog"] == "Menu"
        desktop.click("stages")
        assert "Clear Barley Fields" in desktop.click("stage pass")["buttons"]["play"]["refusal"]


def test_a_locked_stage_opens_once_the_one_before_is_cleared(tmp_path, home):
    with Desktop(tmp_path, "play", "defense", "--stage", "pass") as desktop:
        assert desktop.status["screen"] == "StageScreen"
    home.mkdir(exist_ok=True)
    records = {
        "format": "madang-records",
        "version": 1,
        "best": {"defense": {"stars/fields/easy": 1}},
    }
    (home / "records.json").write_text(json.dumps(records), encoding="utf-8")
    with Desktop(tmp_path) as desktop:
        assert desktop.click("start")["dialog"] == "Invitation"  # to an expedition, and only once
        desktop.press("Escape", "Escape")
        status = desktop.click("start")
        assert not status["buttons"]["play"]["refusal"] and status["buttons"]["endless"]["refusal"]
        desktop.click("stage fields")
        desktop.click("difficulty hard")
        state = desktop.click("endless")["state"]
        assert (state["stage"], state["difficulty"], state["waves"]) == ("fields", "hard", None)


def test_a_save_is_shown_when_its_map_and_mod_are_gone(tmp_path):
    mod = write_mod(
        tmp_path / "mod",
        units="archer: {sprite: own.png}",
        economies="standard: {bad_luck_draws: 1}",
    )
    Image.new("RGBA", (8, 8)).save(mod / "own.png")
    level = write_map(tmp_path / "level.json")
    commands = ["draw", "pick archer", "wait 19", f"save {tmp_path / 'save.json'}"]
    saved = run("defense", commands, "--seed", SEED, "--mod", mod, "--map", level)[-1]["state"]
    level.unlink()
    shutil.rmtree(mod)
    with Desktop(tmp_path, "play", "defense", "--load", "save.json") as desktop:
        assert {"seed": SEED, **desktop.status["state"]} == saved
        assert "archer" in units(desktop.status).values()
        assert not desktop.output


def test_a_mods_stage_is_open_from_the_start(tmp_path):
    mod = write_mod(tmp_path / "mod", stages="ford: {extends: fields, name: Ford}")
    with Desktop(tmp_path, "play", "defense", "--mod", mod, "--stage", "ford") as desktop:
        assert desktop.status["state"]["stage"] == "ford"
