"""The player's rating, on the first screen and in a result."""

from typing import Any

from game.engine.board.levels import level_title
from game.engine.graphics.geometry import Area
from game.engine.gui import Host, Layer, theme, tip_of
from game.engine.gui.layout import FILL, column, row
from game.engine.rating import Rating
from game.engine.sim.match import Match
from game.engine.sim.slots import CODE, PRACTICE
from game.engine.text import Texts
from game.modes.othello.mode import MODE
from game.modes.othello.rules import GAME_ID, OthelloRules


def rating_of(host: Host) -> Rating:
    return Rating.of(host.records.of(GAME_ID))


def even_match(host: Host, rules: OthelloRules) -> str:
    rating, levels = rating_of(host), rules.levels
    nearest = rating.even_match({name: each.rating for name, each in levels.items()})
    if rating.games:
        return nearest
    # Wins from before there were ratings say more than a first guess does.
    beaten = [name for name in levels if host.records.best(GAME_ID, f"versus/{name}/won")]
    return max([nearest, *beaten], key=lambda name: levels[name].rating)


def _advice(host: Host, rules: OthelloRules) -> str:
    level = even_match(host, rules)
    title = level_title(host.texts, level, rules.level_name(level))
    return host.texts("othello.rating.even", level=title, rating=rules.levels[level].rating)


def _title(texts: Texts, rating: Rating) -> str:
    is_rough = rating.games and rating.is_provisional
    return texts("othello.rating.provisional" if is_rough else "othello.rating.title")


def _put_figure(layer: Layer, area: Area, rating: Rating, change: int | None) -> None:
    figure, beside = row(area, 110, FILL, gap=6)
    layer.text(figure, str(rating.points), theme.FIGURE, theme.GOLD, "center")
    if change is not None and (change >= 0 or rating.games > 1):  # the unrated had none to lose
        colour = theme.GOOD if change > 0 else theme.BAD if change else theme.MUTED
        layer.text(beside, f"{change:+}" if change else "±0", theme.LEAD, colour)


def put_rating(layer: Layer, area: Area, host: Host, rules: OthelloRules) -> None:
    texts, rating = host.texts, rating_of(host)
    layer.box(area, theme.WELL)
    layer.hotspot(area, tip_of(texts("othello.rating.tip")))
    title, figure, advice = column(area.inset(10), 20, FILL, 20)
    layer.text(title, _title(texts, rating), theme.STRONG, theme.MUTED, "center")
    if rating.games:
        change = host.records.last_rating_change(GAME_ID)
        _put_figure(layer, figure.padded(left=(figure.width - 110) / 2), rating, change)
    else:
        layer.text(figure, texts("othello.rating.none"), theme.LEAD, align="center")
    layer.text(advice, _advice(host, rules), align="center")


def change_of(host: Host, match: Match[Any]) -> int | None:
    """What this finished game did to the rating, if it was rated."""
    if match.slot in (PRACTICE, CODE):  # it may look just like the rated game that it came from
        return None
    game = MODE.summary.as_rated(match)
    return host.records.rating_change(GAME_ID, game) if game else None


def put_result(layer: Layer, area: Area, host: Host, match: Match[Any]) -> None:
    texts, rating, change = host.texts, rating_of(host), change_of(host, match)
    layer.box(area, theme.WELL)
    title, figure, words = row(area.padded(left=12, right=16), 200, 190, FILL, gap=8)
    layer.text(title, _title(texts, rating), theme.STRONG, theme.MUTED, "right")
    if rating.games:
        _put_figure(layer, figure, rating, change)
    else:
        layer.text(figure, texts("othello.rating.none"), theme.LEAD)
    game = MODE.summary.as_rated(match)
    if change is None:
        note = texts("othello.rating.unrated")
    elif not change and game and game.was_aided and game.score:
        note = texts("othello.rating.helped" if match.assisted else "othello.rating.took_back")
    else:
        note = _advice(host, match.game.rules)
    layer.text(words, note, align="center")
