"""tools/dev.py, which the README's two commands run."""

import ast
import os
import signal
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.support.paths import ROOT
from tools import dev


@pytest.mark.parametrize("version", [(3, 10, 14), (3, 15, 0)])
def test_a_python_without_wheels_gets_one_line_of_advice(version, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as leaving:
        patch.setattr(sys, "version_info", version)
        patch.setattr(sys, "argv", ["dev.py"])
        dev.main()
    (line,) = str(leaving.value.code).splitlines()
    assert "Python 3.13 from python.org" in line


def test_an_old_python_can_read_the_script():
    source = Path(dev.__file__).read_text(encoding="utf-8")
    assert ast.parse(source, feature_version=(3, 7)).body


def test_a_checkout_with_a_korean_name_is_linked_in_ascii(tmp_path, monkeypatch):
    folder = (checkout := tmp_path / "내 게임") / ".venv"
    venv.create(folder)
    (checkout / "marker.py").write_text("print('found')", encoding="utf-8")
    link = Path(sysconfig.get_path("purelib", "venv", {"base": folder}), "_madang.pth")
    link.write_text(str(checkout), encoding="utf-8")  # as an editable install leaves it
    monkeypatch.setattr(dev, "ROOT", checkout)
    dev.link_checkout(folder)
    assert link.read_bytes().isascii()
    command = [folder / dev.PROGRAMS.name / "python", "-I", "-c", "import marker"]
    assert subprocess.check_output(command, encoding="utf-8") == "found\n"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a process group")
def test_ctrl_c_leaves_the_game_its_time_to_save():
    game = "trap 'sleep 0.4; echo saved; exit 130' INT; echo ready; while :; do sleep 0.1; done"
    script = "import sys, tools.dev; tools.dev.play('sh', '-c', sys.argv[1])"
    with subprocess.Popen(
        [sys.executable, "-c", script, game],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        start_new_session=True,
    ) as process:
        assert process.stdout.readline() == "ready\n"
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does
        assert process.communicate(timeout=60)[0] == "saved\n"
    assert process.returncode == 130
