"""What goes into the download. Freezing takes minutes, so that is left to `tools/dev.py build`."""

import ast
import json
import re
import subprocess
import sys
from importlib.metadata import Distribution, PackageNotFoundError
from unittest.mock import patch

import pytest

from tests.support.paths import ROOT
from tools.release.manual import add_manual
from tools.release.notices import conda_libraries, open_font_licence


def test_the_libraries_load_without_the_modules_that_the_download_leaves_out():
    recipe = (ROOT / "tools/release/madang.spec").read_text(encoding="utf-8")
    left_out = ast.literal_eval(re.search(r"^offline = (.*)", recipe, re.M)[1])
    script = (
        f"import sys; sys.modules.update(dict.fromkeys({left_out}))\n"
        "import filelock, hashlib, miniaudio, secrets, watchfiles\n"
        "print(filelock.FileLock('unused').is_locked, hashlib.sha256().hexdigest()[:8])"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8")
    assert printed == "False e3b0c442\n"


def test_the_manuals_links_lead_to_files_of_the_download(tmp_path):
    (data := tmp_path / "_internal/game/_data").mkdir(parents=True)
    add_manual(tmp_path)
    pages = {page.resolve(): page.read_text("utf-8") for page in tmp_path.rglob("*.html")}
    targets = set()
    for page, text in pages.items():
        for link, anchor in re.findall(r'(?:href|src)="(?!https:)([^"#]*)#?([^"]*)"', text):
            targets.add(target := (page.parent / (link or page.name)).resolve())
            assert not anchor or f'id="{anchor}"' in pages.get(target, ""), (page, link, anchor)
    bundled = {each for each in targets if each.is_relative_to(data.resolve())}
    assert bundled and all((ROOT / each.relative_to(data.resolve())).exists() for each in bundled)
    assert [each for each in targets - bundled if not each.exists()] == []


def test_a_conda_package_gets_a_notice_if_its_library_is_bundled(tmp_path):
    for folder in ("_internal", "conda-meta"):
        (tmp_path / folder).mkdir()
    (tmp_path / "_internal/ZLIB.dll").touch()
    for name in ("zlib", "tk"):
        (licences := tmp_path / name / "info/licenses").mkdir(parents=True)
        (licences / "LICENSE").write_text(f"Terms of {name}", encoding="utf-8")
        record = {"name": name, "version": "1", "files": [f"Library/bin/{name}.dll"]}
        record["extracted_package_dir"] = str(tmp_path / name)
        (tmp_path / f"conda-meta/{name}.json").write_text(json.dumps(record), encoding="utf-8")
    assert list(conda_libraries(tmp_path, tmp_path)) == [("zlib 1", "Terms of zlib")]


def test_the_fonts_licence_is_taken_whole_or_the_build_stops(tmp_path):
    (about := tmp_path / "fonttools-1.dist-info").mkdir()
    (about / "RECORD").write_text(f"{about.name}/LICENSE.external,,", encoding="utf-8")
    whole = "SIL OPEN FONT LICENSE Version 1.1\nTerms\nLast terms of the FONT SOFTWARE."
    with patch("tools.release.notices.distribution", return_value=Distribution.at(about)) as find:
        (about / "LICENSE.external").write_text(f"Before\n{whole}\nAfter", encoding="utf-8")
        assert open_font_licence() == whole
        (about / "LICENSE.external").write_text(whole[:40], encoding="utf-8")
        with pytest.raises(SystemExit, match="Open Font License is missing"):
            open_font_licence()
        find.side_effect = PackageNotFoundError
        with pytest.raises(SystemExit, match="Open Font License is missing"):
            open_font_licence()
