"""Runs the real `madang` command."""

import io
import json
import os
import subprocess
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from functools import partial
from unittest.mock import patch

from game.cli import main
from tests.support.paths import ROOT

EXAMPLE_MODS = ROOT / "examples" / "mods"


def madang(*arguments, stdin="", cwd=None, env=None):
    result = subprocess.run(
        [sys.executable, "-m", "game", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env={**os.environ, **(env or {})},
        timeout=300,
    )
    assert "Traceback" not in result.stderr, result.stderr
    return result


def madang_here(*arguments, stdin="", cwd="."):
    """In this process, which spares the second that it takes to start another."""
    out, err, status = io.StringIO(), io.StringIO(), 0
    argv = ["madang", *map(str, arguments)]
    with (
        patch.multiple(sys, argv=argv, stdin=io.StringIO(stdin)),
        chdir(cwd),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as leaving:
            status = leaving.code
    return subprocess.CompletedProcess(argv, status, out.getvalue(), err.getvalue())


def run(game, commands, *options):
    """The replies of `madang run`, with the opening line first."""
    return _replies(madang_here, game, commands, options)


def run_apart(game, commands, *options, env=None):
    """The same from a new process, which has its own hash seed and remembers nothing."""
    return _replies(partial(madang, env=env), game, commands, options)


def _replies(start, game, commands, options):
    result = start("run", game, *options, stdin="".join(f"{c}\n" for c in commands))
    assert result.returncode == 0, result.stderr
    replies = [json.loads(line) for line in result.stdout.splitlines()]
    assert len(replies) == len(commands) + 1
    return replies


def write_mod(folder, **tables):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in tables.items():
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    return folder
