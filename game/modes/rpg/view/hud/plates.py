"""What is written around a fighter: its health, statuses, intent, and what an action would do."""

from functools import partial

from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Line
from game.engine.sim.game import Json
from game.modes.rpg.sim.forecast import Outcome, shield_points
from game.modes.rpg.view.art import MANA, emblem, health_colour
from game.modes.rpg.view.field.figures import Figure
from game.modes.rpg.view.screens.adventure_screen import AdventureScreen

_TOP = 476
PREVIEW_Y = _TOP - 52
_SIGN_MARGINS = 38
_SIGN_TITLE = theme.TextStyle(13)
_PLATE = theme.BoxStyle(theme.colour("#1b1729", 235), theme.colour("#4c4270"))
_CHOSEN = theme.BoxStyle(theme.colour("#2e2440", 245), theme.GOLD, border_width=2.5)
_THREAT = theme.BoxStyle(theme.colour("#3a1620", 240), theme.colour("#e0705f"))
_STATUS = theme.BoxStyle(theme.colour("#1b1729", 220), theme.colour("#4c4270"), radius=6)


def plate_of(figure: Figure) -> Area:
    width = min(figure.room - 6, 170 if figure.size < 250 else 280)
    return Area(figure.feet[0] - width / 2, _TOP, width, 58)


def build_plate(layer: Layer, screen: AdventureScreen, figure: Figure, active: bool) -> None:
    if figure.is_gone:
        return
    texts, stats, plate = screen.texts, screen.adventure.stats(figure.entity), plate_of(figure)
    inner, name = plate.inset(8), screen.describe.name(figure.entity)
    layer.box(plate, _CHOSEN if active else _PLATE)
    title = texts("rpg.battle.numbered", number=figure.number, name=name)
    colour = theme.MUTED if figure.down else theme.GOLD if active else theme.PAPER
    layer.label(title, (inner.x, plate.y + 14), theme.STRONG, colour, width=inner.width)
    hp = partial(texts, "rpg.hud.hp", full=stats.hp)
    layer.label(lambda: hp(hp=figure.hp), (inner.x, plate.y + 31), theme.SMALL)
    layer.bar(
        Area(inner.x, plate.y + 39, inner.width, 9 if stats.mp else 12),
        lambda: figure.hp / stats.hp,
        lambda: health_colour(figure.hp / stats.hp),
        lambda: figure.fading_hp / stats.hp,
    )
    if stats.mp:
        at = (inner.right, plate.y + 31)
        layer.label(lambda: texts("rpg.hud.mp", mp=figure.mp), at, theme.SMALL, MANA, "right")
        layer.bar(Area(inner.x, plate.y + 47, inner.width, 6), lambda: figure.mp / stats.mp, MANA)


def build_statuses(layer: Layer, screen: AdventureScreen, figure: Figure) -> None:
    plate = plate_of(figure)
    per_row = max(1, int(plate.width // 46))
    for index, (kind, status) in enumerate(figure.statuses.items()):
        row, column = divmod(index, per_row)
        chip, record = (
            Area(plate.x + 46 * column, _TOP - 28 * (row + 1), 44, 26),
            screen.tables.statuses[kind],
        )
        layer.box(chip, _STATUS)
        layer.picture(record.icon, (chip.x + 13, chip.centre[1]), 22)
        number = (record.shields and status["points"]) or status["rounds"]
        colour = theme.BAD if record.harmful else theme.GOOD
        layer.label(str(number), (chip.x + 33, chip.centre[1]), theme.SMALL, colour, "center")
        layer.hotspot(chip, [screen.describe.status(kind, **status)].copy)


def _chip(
    layer: Layer, centre: Point, words: Line, pictures: list[str], style: theme.BoxStyle
) -> Area:
    """As wide as what it holds."""
    (x, y), room = centre, 26 * len(pictures)
    label = layer.label(words.text, (x + room / 2, y), words.style, words.colour, "center")
    width = room + label.width + 16
    area = Area(x - width / 2, y - 17, width, 34)
    layer.box(area, style)
    for index, picture in enumerate(pictures):
        layer.picture(picture, (area.x + 19 + 26 * index, y), 24)
    return area


def build_intent(layer: Layer, screen: AdventureScreen, figure: Figure) -> None:
    if not (intent := figure.intent):
        return
    skill, detail = screen.tables.skills[intent["skill"]], _intent_detail(screen, intent)
    height, words = 44 if detail else 30, min(figure.room - 6, 176) - _SIGN_MARGINS
    top, x = max(104, figure.head - height - 6), figure.feet[0] + 12
    name = screen.texts.name(skill.name)
    colour = theme.colour("#ffc2b8") if skill.hostile else theme.GOLD
    labels = (
        layer.label(name, (x, top + 14), _SIGN_TITLE, align="center", width=words),
        layer.label(detail, (x, top + 31), theme.BODY, colour, "center", words),
    )
    width = max(label.width for label in labels) + _SIGN_MARGINS  # no wider than what it says
    sign = Area(figure.feet[0] - width / 2, top, width, height)
    layer.box(sign, _THREAT if skill.hostile else _PLATE)
    layer.picture(skill.icon, (sign.x + 16, sign.centre[1]), 22)
    layer.hotspot(sign, partial(screen.describe.skill, intent["skill"], figure.entity))


def _intent_detail(screen: AdventureScreen, intent: Json) -> str:
    texts, outcomes = screen.texts, intent["outcomes"]
    if intent["then"]:
        return texts("rpg.battle.then", skill=screen.tables.skills[intent["then"]].name)
    skill = screen.tables.skills[intent["skill"]]
    if not outcomes or skill.target == "self":
        return texts.name(screen.tables.statuses[skill.status.id].name) if skill.status else ""
    first = screen.adventure.side(outcomes[0]["side"])[outcomes[0]["number"] - 1]
    name, single = screen.describe.name(first), len(outcomes) == 1
    blows = [outcome["damage"] + outcome["absorbed"] for outcome in outcomes]
    if not max(blows):
        return texts("rpg.battle.aimed" if single else "rpg.battle.aimed_all", name=name)
    spread = texts("rpg.battle.range", least=min(blows), most=max(blows))
    damage = spread if min(blows) < max(blows) else blows[0]
    return texts("rpg.battle.on_one" if single else "rpg.battle.on_all", damage=damage, name=name)


def build_incoming(
    layer: Layer, screen: AdventureScreen, hero: Figure, monsters: list[Figure]
) -> None:
    outcomes = (
        each for monster in monsters if monster.intent for each in monster.intent["outcomes"]
    )
    mine = [each for each in outcomes if (each["side"], each["number"]) == ("heroes", hero.number)]
    # Each blow was weighed against the whole shield, which can stop only so much of them all.
    shield = shield_points(screen.adventure, hero.entity)
    absorbed = sum(each["absorbed"] for each in mine)
    total = sum(each["damage"] for each in mine) + max(0, absorbed - shield)
    if total or absorbed:
        picture = icon("skull") if total >= hero.hp else icon("target")
        words = Line(str(total), theme.BAD, theme.HEADING)
        area = _chip(layer, (hero.feet[0], hero.head - 24), words, [picture], _THREAT)
        layer.hotspot(area, screen.tip("battle.incoming"))


def build_preview(
    layer: Layer, screen: AdventureScreen, figure: Figure, outcome: Outcome, aimed: bool
) -> None:
    statuses, blow, texts = screen.tables.statuses, outcome.hit, screen.texts
    pictures = [statuses[outcome.status].icon] if outcome.status else []
    if blow.damage or blow.absorbed:
        colour = (
            theme.GOLD if blow.affinity > 1 else theme.MUTED if blow.affinity < 1 else theme.PAPER
        )
        words = Line(f"-{blow.damage}", colour, theme.HEADING)
        if blow.damage >= figure.hp:
            pictures = [icon("skull")]
        elif blow.absorbed:
            pictures.append(emblem("shield"))
    elif outcome.heal:
        words = Line(f"+{outcome.heal}", theme.GOOD, theme.HEADING)
    elif outcome.mana:
        words = Line(texts("rpg.battle.mana", mp=outcome.mana), MANA, theme.STRONG)
    elif outcome.status:
        words = Line(texts.name(statuses[outcome.status].name), style=theme.STRONG)
    elif outcome.cures:
        text = texts("rpg.about.cure", status=statuses[outcome.cures[0]].name)
        words = Line(text, theme.GOOD, theme.STRONG)
    else:
        words = Line(texts("rpg.battle.no_effect"), theme.MUTED, theme.STRONG)
    _chip(layer, (figure.feet[0], PREVIEW_Y), words, pictures, _CHOSEN if aimed else _PLATE)
