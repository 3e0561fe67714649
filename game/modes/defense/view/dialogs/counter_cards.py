"""The cards on a defeat's result, each of which names a counter to what won."""

from functools import partial

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Layer, Tip, theme
from game.engine.gui.layout import FILL, column, row
from game.modes.defense.sim.stats import UNITS
from game.modes.defense.view.advice.counters import Answer, counters, worst_of
from game.modes.defense.view.advice.foes import portrait
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.descriptions.abilities import OnField
from game.modes.defense.view.field.buff_looks import icon_of

_CARD = theme.BoxStyle(theme.colour("#1a2a28"), theme.colour("#3f8f68"))
_MOST_NAMED = 3


def build_counter_cards(layer: Layer, area: Area, controls: Controls, enemy: str) -> None:
    answers = counters(controls.battle, enemy)
    for answer, card in zip(answers, area.columns(len(answers), 12), strict=True):
        _card(layer, card, controls, enemy, answer)


def _card(layer: Layer, card: Area, controls: Controls, enemy: str, answer: Answer) -> None:
    texts, named = controls.texts, _named(controls, answer)[:_MOST_NAMED]
    layer.box(card, _CARD)
    words, *cells = row(card.padded(12, 5, 8, 5), FILL, *[46] * len(named), gap=3)
    against, reason, names, upgrade = column(
        words.padded(top=0 if answer.upgrade else 9), 17, 21, 18, 18
    )
    name = portrait(controls, worst_of(controls.battle, enemy)).name
    layer.text(against, texts("defense.counter.against", name=name), theme.SMALL, theme.MUTED)
    layer.text(reason, texts(f"defense.counter.{answer.reason}"), theme.STRONG, theme.GOOD)
    layer.text(names, ", ".join(name for name, _, _ in named), theme.SMALL)
    if answer.upgrade:
        level = controls.battle.state.damage_levels[answer.upgrade]
        what = texts(f"defense.shop.{answer.upgrade}")
        text = texts("defense.counter.upgrade", what=what, level=level)
        layer.text(upgrade, text, theme.SMALL, theme.GOLD)
    for index, ((_, picture, tip), cell) in enumerate(zip(named, cells, strict=True)):
        behaviour = Behaviour(f"counter {answer.reason} {index}", lambda: None, tip=tip)
        layer.button(cell.centred(46, 52), behaviour, style=theme.TILE)  # so that keys reach it
        layer.picture(picture, cell.centre, 42)


def _named(controls: Controls, answer: Answer) -> list[tuple[str, Sprite, Tip]]:
    """The name, picture and tooltip of each. What the stage gives for free comes first."""
    describe, tables, name = controls.describe, controls.tables, controls.texts.name
    player, named = (
        OnField(controls.battle, controls.battle.player),
        list[tuple[str, Sprite, Tip]](),
    )
    for key in answer.abilities:
        ability, tip = tables.abilities[key], partial(describe.ability, key, player)
        named.append((name(ability.name), ability.icon or icon("magic"), tip))
    for key in answer.terrain:
        buff, tip = tables.buffs[key], partial(describe.terrain, key, UNITS)
        named.append((name(buff.name), icon_of(buff), tip))
    for key in answer.units:
        named.append((describe.name(key), describe.sprite(key), partial(describe.unit, key)))
    return named
