from game.engine.content.font_files import FontFile
from game.engine.content.texts import load_texts
from game.engine.graphics.lettering import can_letter
from game.engine.gui import Layer, theme
from game.engine.paths import RESOURCES


def test_the_font_has_just_the_letters_that_it_is_given():
    font = FontFile(RESOURCES / "fonts" / "lettering.ttf")
    others = {*map(chr, [*range(33, 127), *range(161, 0x180), *range(0x2010, 0x2027), 0x2212])}
    assert {each for each in others if font.has(each)} == set(filter(can_letter, others))
    korean = {each for each in load_texts("ko").letters if each >= "가"} | {"가", "힣"}
    assert len(korean) > 300 and all(map(font.has, filter(can_letter, korean)))


def test_a_heading_goes_whole_to_the_plain_font_if_it_cannot_be_lettered(player):
    layer = Layer(player.window.page_canvas)
    label = layer.label("", (100, 100), theme.TITLE, width=300)
    for text, words in (
        ("Stage 12", 3),
        ("성문 앞", 2),
        ("Stage Ж", 0),
        ("long " * 20, 0),
        ("A", 1),
    ):
        label.show(text, theme.GOLD)
        assert sum(sprite.alpha > 0 for sprite in label.sprites) == words, text
        assert (label.plain.text if label.plain else None) == (None if words else text)
        assert 0 < label.width <= 300
