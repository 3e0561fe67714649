"""Whatever the clipboard holds, a paste works or gives a notice."""

from unittest.mock import patch

LATIN_1 = UnicodeDecodeError("utf-8", "f5 Größe".encode("latin-1"), 5, 6, "invalid start byte")
CLIPBOARDS = [
    (LATIN_1, "not Unicode"),
    ("f5\ud83d", "not Unicode"),
    ("", "no text"),  # also what pyglet gives for a picture
    (" \r\n", "no text"),
    (AttributeError("'NoneType' object has no attribute 'containsObject_'"), "no text"),
    ("f5d6 " * 1_000_000, "too long"),
]


def test_a_clipboard_without_usable_text_gives_a_notice_and_changes_nothing(player):
    def paste_each():
        for content, notice in CLIPBOARDS:
            player.window.notifier.hide()
            with patch.object(player.window, "get_clipboard_text", side_effect=[content]):
                player.click("paste")
            assert notice in player.window.notifier.text

    player.click("code")
    player.press("A", "C")
    paste_each()
    assert "AC_" in player.words
    match = player.open("othello", ["f5"])
    paste_each()
    assert player.screen.match is match and not player.screen.dialogs
