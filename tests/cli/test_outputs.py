"""An output replaces an earlier one of its kind, and never a file of another kind."""

import json
import os
import sys

import pytest

from game.engine.storage.save_store import Claim
from game.engine.storage.saves import Save
from game.engine.storage.settings import Settings
from tests.support.commands import madang_here
from tests.support.maps import write_map
from tests.support.random_play import new_match
from tests.support.saving import saves_of, store_of


def save(path, game="2048"):
    reply = json.loads(madang_here("run", game, stdin=f"save {path}\n").stdout.splitlines()[-1])
    return reply.get("error", "")


def error_of(*arguments):
    result = madang_here(*arguments)
    return result.stderr if result.returncode else ""


def render(path):
    return error_of("render-map", write_map(path.with_name("drawn.tmj")), "-o", path)


def report(path):
    return error_of("simulate", "2048", "--bot", "easy", "--games", 1, "--report", path)


def show(path):
    return error_of("show", "tiers", "-o", path)


@pytest.mark.parametrize(
    ("write", "name"),
    [(save, "units.json"), (render, "a.png"), (report, "a.html"), (show, "a.json")],
)
def test_a_file_of_another_kind_is_kept_whatever_its_name(tmp_path, write, name):
    path = tmp_path / name
    for content in (
        b"archer: {damage: 9}\n",
        b'My notes: a save begins with {"format": "madang-save"}',
        '{"archer": {"name": "madang-save"}}'.encode("utf-16"),
        write_map(tmp_path / "level.tmj").read_bytes(),
        Settings().text().encode(),
        b"<!doctype html>\n<html><body>My notes</body></html>",
        b"\xff\xd8\xff\xe0\x00\x10JFIF\x00",
    ):
        path.write_bytes(content)
        assert name in write(path)
        assert path.read_bytes() == content


@pytest.mark.parametrize(("write", "name"), [(save, "a.txt"), (render, "a"), (report, "a.html")])
def test_an_earlier_output_is_replaced_even_if_it_is_empty_or_cut_short(tmp_path, write, name):
    path = tmp_path / name
    assert not write(path)
    whole = path.read_bytes()
    for earlier in (whole, whole[: len(whole) // 2], b""):
        path.write_bytes(earlier)
        assert not write(path)
        assert len(path.read_bytes()) > len(whole) * 0.8


def test_a_save_replaces_one_that_an_editor_has_reformatted(tmp_path):
    path = tmp_path / "game.json"
    assert not save(path, "othello")
    path.write_text(json.dumps(json.loads(path.read_bytes()), indent=2, sort_keys=True), "utf-16")
    assert not save(path)
    assert json.loads(path.read_bytes())["game"] == "2048"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")
def test_a_save_never_takes_the_place_of_a_device(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    assert "device" in save(pipe) and pipe.is_fifo()


def test_a_game_that_waits_under_continue_is_never_replaced(home):
    claim = Claim("sun")
    store_of("rpg").autosave(Save.of(new_match("rpg", 1)), claim)
    assert "Continue" in save(claim.file.path)
    assert saves_of("rpg")["sun"].seed == 1


def test_a_name_that_is_too_long_for_the_system_gets_an_error(tmp_path):
    path = tmp_path / f"{'x' * 300}.json"
    assert "can't be written" in save(path)
    cause = "no such file" if sys.platform == "win32" else "can't be read"  # as the system says
    assert cause in error_of("run", "2048", "--load", path)
