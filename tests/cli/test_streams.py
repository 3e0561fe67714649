"""Ctrl-C, and standard streams that are missing, closed, full or narrow."""

import errno
import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest

from game.cli import main
from game.engine.board.view.ai_worker import AiWorker
from tests.support.commands import madang_here, write_mod

PRINTING = [
    ["--help"],
    ["--version"],
    ["show", "tiers"],
    ["run", "2048"],
    ["gtp", "--level", "easy"],
    ["simulate", "2048", "--bot", "easy", "--games", "1"],
]


class Failing(io.RawIOBase):
    def __init__(self, code):
        self.error = OSError(code, os.strerror(code))

    def readable(self):
        return True

    writable = readable

    def write(self, _):
        raise self.error

    readinto = write


def failing(code):
    return io.TextIOWrapper(io.BufferedRWPair(Failing(code), Failing(code)), "utf-8")


def with_streams(arguments, **streams):
    """Returns the exit status, and the bytes of stdout and stderr. Both are ASCII consoles."""
    out, err, status = io.BytesIO(), io.BytesIO(), 0
    usual = {"stdin": io.BytesIO(b"name\n"), "stdout": out, "stderr": err}
    streams = {name: io.TextIOWrapper(raw, "ascii") for name, raw in usual.items()} | streams
    with patch.multiple(sys, argv=["madang", *map(str, arguments)], **streams):
        try:
            main()
        except SystemExit as leaving:
            status = leaving.code
        sys.stdout.flush()  # as Python does last of all
        sys.stderr.flush()
        return status, *(b"" if raw.closed else raw.getvalue() for raw in (out, err))


@pytest.mark.parametrize("arguments", PRINTING, ids=lambda arguments: arguments[0])
def test_output_that_fails_gives_one_line_and_a_closed_pipe_gives_none(arguments):
    status, _, said = with_streams(arguments, stdout=failing(errno.ENOSPC))
    assert (status, said.count(b"\n")) == (1, 1) and b"output can't be written" in said
    for code in (errno.EPIPE, errno.EINVAL):
        assert with_streams(arguments, stdout=failing(code)) == (1, b"", b"")
    assert with_streams(arguments, stdin=None, stdout=None, stderr=None)[0] == 0


def test_a_warning_that_cannot_be_shown_changes_neither_the_result_nor_the_status(tmp_path):
    mod = write_mod(tmp_path / "mod", no_such_table="a: {b: 1}")
    arguments = ["show", "tiers", "--mod", mod]
    status, table, warning = with_streams(arguments)
    assert status == 0 and json.loads(table) and b"warning" in warning
    for stderr in (None, failing(errno.EIO)):
        assert with_streams(arguments, stderr=stderr)[:2] == (0, table)
    assert with_streams(["show", "nothing"], stderr=failing(errno.ENOSPC))[0] == 2


@pytest.mark.parametrize("arguments", PRINTING[3:5], ids=["run", "gtp"])
def test_input_that_cannot_be_read_gives_one_line(arguments):
    status, _, said = with_streams(arguments, stdin=failing(errno.EBADF))
    assert (status, said.count(b"\n")) == (1, 1) and b"input can't be read" in said


def test_korean_is_written_as_utf8_whatever_the_console():
    assert "'궁수'" in with_streams(["show", "궁수"])[2].decode()
    assert "궁수" in with_streams(["show", "units", "--format", "yaml"])[1].decode()


@pytest.mark.parametrize("arguments", [[], ["play", "2048"], ["check"], ["show", "units"]], ids=str)
def test_ctrl_c_while_a_command_loads_says_nothing(arguments):
    with patch("game.engine.files.read_bytes", side_effect=KeyboardInterrupt), patch("gc.disable"):
        result = madang_here(*arguments)
    assert (result.returncode, result.stdout, result.stderr.strip()) == (130, "", "")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_real_full_disk_gives_one_line():
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    with Path("/dev/full").open("wb") as full:
        command = [sys.executable, "-m", "game", "--version"]
        result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, env=buffered)
    assert (result.returncode, result.stderr.count(b"\n")) == (1, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="needs signals")
def test_a_computer_player_ignores_ctrl_c_from_its_first_moment(capfd):
    earlier, worker = signal.signal(signal.SIGINT, signal.default_int_handler), AiWorker()
    try:
        worker.submit(os.getpid)
        child = worker._process.pid
        os.kill(child, signal.SIGINT)
        while not (answered := worker.poll()):
            worker._process.join(0.01)
    finally:
        worker.close()
        signal.signal(signal.SIGINT, earlier)
    assert answered == child and not capfd.readouterr().err
