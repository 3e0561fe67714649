import time

import pytest

from game.app.file_watcher import FileWatcher


@pytest.mark.parametrize("whole_folder", [True, False])
def test_a_save_is_noticed_even_before_the_watch_is_set_up(tmp_path, monkeypatch, whole_folder):
    file, real = tmp_path.resolve() / "units.yaml", FileWatcher._watch
    file.write_text("", encoding="utf-8")

    def late(*arguments):
        time.sleep(0.05)
        file.write_text("archer: {damage: 1}", encoding="utf-8")
        real(*arguments)

    monkeypatch.setattr(FileWatcher, "_watch", late)
    watcher, deadline = FileWatcher([tmp_path if whole_folder else file]), time.monotonic() + 30
    while not (changes := watcher.changes()) and time.monotonic() < deadline:
        time.sleep(0.02)
    watcher.close()
    assert changes == {file}
