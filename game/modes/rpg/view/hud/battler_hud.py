"""The HUD around one fighter: its nameplate, statuses and intent, and what it is about to take."""

from collections.abc import Callable
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Layer, Line, PagedCells, theme, tip_of
from game.engine.gui.layout import column, row
from game.engine.sim.game import Json
from game.modes.rpg.sim.forecast import Outcome, shield_points
from game.modes.rpg.view.art import MANA, health_colour, rpg_icon
from game.modes.rpg.view.describe import Describer
from game.modes.rpg.view.field.battler import CURSOR_Y, Battler

_STATUS_ROWS = 3
_INTENT_MARGINS = 38
_INTENT_TITLE = theme.TextStyle(13)
_PLAIN = theme.BoxStyle(theme.colour("#1b1729", 235), theme.colour("#4c4270"))
_CHOSEN = theme.BoxStyle(theme.colour("#2e2440", 245), theme.GOLD, border_width=2.5)
_THREAT = theme.BoxStyle(theme.colour("#3a1620", 240), theme.colour("#e0705f"))
_STATUS = theme.BoxStyle(theme.colour("#1b1729", 220), theme.colour("#4c4270"), radius=6)


class BattlerHud:
    def __init__(self, describe: Describer, battler: Battler) -> None:
        self._describe, self._texts, self._battler = describe, describe.texts, battler
        self._adventure, self._tables = describe.adventure, describe.adventure.tables

    def build(self, layer: Layer, active_hero: Callable[[], int | None]) -> None:
        battler = self._battler
        layer.section(
            lambda: (active_hero() == battler.entity, battler.down, battler.is_gone),
            lambda part: self._build_nameplate(part, active_hero() == battler.entity),
        )
        layer.section(lambda: battler.statuses, self._build_statuses)
        layer.section(lambda: battler.intent, self._build_intent)

    def _build_nameplate(self, layer: Layer, active: bool) -> None:
        battler, texts = self._battler, self._texts
        if battler.is_gone:
            return
        stats, name = self._adventure.stats(battler.entity), self._describe.name(battler.entity)
        content = battler.nameplate.padded(left=8, top=5, right=8)
        title, points, hp_bar = column(content, 18, 16, 9 if stats.mp else 12)
        layer.box(battler.nameplate, _CHOSEN if active else _PLAIN)
        text = texts("rpg.battle.numbered", number=battler.number, name=name)
        colour = theme.MUTED if battler.down else theme.GOLD if active else theme.PAPER
        layer.text(title, text, theme.STRONG, colour)
        hp, mp = partial(texts, "rpg.hud.hp", full=stats.hp), partial(texts, "rpg.hud.mp")
        layer.bar(
            hp_bar,
            lambda: battler.hp / stats.hp,
            lambda: health_colour(battler.hp / stats.hp),
            lambda: battler.trailing_hp / stats.hp,
        )
        if stats.mp:
            right = points.padded(left=points.width / 2)
            label = layer.text(right, mp(mp=stats.mp), theme.SMALL, MANA, "right")
            points = points.padded(right=label.width + 2)  # measured at its longest
            layer.each_frame(lambda: label.show(mp(mp=battler.mp), MANA))
            mp_bar = hp_bar._replace(y=hp_bar.bottom - 1, height=6)  # the bars share a border
            layer.bar(mp_bar, lambda: battler.mp / stats.mp, MANA)
        layer.text(points, lambda: hp(hp=battler.hp), theme.SMALL)

    def _build_statuses(self, layer: Layer) -> None:
        """The rows grow upward from the nameplate."""
        battler, nameplate = self._battler, self._battler.nameplate
        badges = [
            Area(nameplate.x + 46 * across, nameplate.y - 28 * (up + 1), 44, 26)
            for up in range(_STATUS_ROWS)
            for across in range(max(1, int(nameplate.width // 46)))
        ]
        paged = PagedCells(f"statuses {battler.side} {battler.number}", self._texts, badges)
        paged.fill(layer, list(battler.statuses.items()), self._put_status)

    def _put_status(self, layer: Layer, badge: Area, key_and_state: tuple[str, Json]) -> None:
        (key, state), (picture, count) = key_and_state, row(badge.padded(left=4), 18, 22)
        status = self._tables.statuses[key]
        layer.box(badge, _STATUS)
        layer.picture(status.icon, picture.centre, 22)
        number = (status.shields and state["points"]) or state["rounds"]
        colour = theme.BAD if status.harmful else theme.GOOD
        layer.text(count, str(number), theme.SMALL, colour, "center")
        layer.hotspot(badge, tip_of(self._describe.status(key, **state)))

    def _build_intent(self, layer: Layer) -> None:
        battler = self._battler
        if not (intent := battler.intent):
            return
        skill, detail = self._tables.skills[intent["skill"]], self._intent_detail(intent)
        height, widest = 44 if detail else 30, min(battler.place_width - 6, 176) - _INTENT_MARGINS
        top, x = max(104, battler.head - height - 6), battler.feet[0] + 12
        name = self._texts.name(skill.name)
        colour = theme.colour("#ffc2b8") if skill.hostile else theme.GOLD
        labels = (
            layer.label(name, (x, top + 14), _INTENT_TITLE, align="center", width=widest),
            layer.label(detail, (x, top + 31), theme.BODY, colour, "center", widest),
        )
        width = max(label.width for label in labels) + _INTENT_MARGINS  # the box fits its text
        box = Area(battler.feet[0] - width / 2, top, width, height)
        layer.box(box, _THREAT if skill.hostile else _PLAIN)
        layer.picture(skill.icon, (box.x + 16, box.centre[1]), 22)
        layer.hotspot(box, partial(self._describe.skill, intent["skill"], battler.entity))

    def _intent_detail(self, intent: Json) -> str:
        texts, tables, outcomes = self._texts, self._tables, intent["outcomes"]
        if intent["then"]:
            return texts("rpg.battle.then", skill=tables.skills[intent["then"]].name)
        skill = tables.skills[intent["skill"]]
        if not outcomes or skill.target == "self":
            return texts.name(tables.statuses[skill.status.id].name) if skill.status else ""
        first = self._adventure.side(outcomes[0]["side"])[outcomes[0]["number"] - 1]
        name, single = self._describe.name(first), len(outcomes) == 1
        hits = [outcome["damage"] + outcome["absorbed"] for outcome in outcomes]
        if not max(hits):
            return texts("rpg.battle.aimed" if single else "rpg.battle.aimed_all", name=name)
        spread = texts("rpg.battle.range", least=min(hits), most=max(hits))
        key = "rpg.battle.on_one" if single else "rpg.battle.on_all"
        return texts(key, damage=spread if min(hits) < max(hits) else hits[0], name=name)

    def build_incoming_damage(self, layer: Layer, intents: list[Json]) -> None:
        hero = self._battler
        outcomes = (each for intent in intents for each in intent["outcomes"])
        hits = [hit for hit in outcomes if (hit["side"], hit["number"]) == (hero.side, hero.number)]
        # Each hit was forecast against the whole shield, but all the hits have to share it.
        absorbed = sum(hit["absorbed"] for hit in hits)
        overflow = max(0, absorbed - shield_points(self._adventure, hero.entity))
        total = sum(hit["damage"] for hit in hits) + overflow
        if total or absorbed:
            picture = icon("skull") if total >= hero.hp else icon("target")
            line = Line(str(total), theme.BAD, theme.HEADING)
            area = self._put_badge(layer, hero.head - 24, line, [picture], _THREAT)
            layer.hotspot(area, self._describe.tip("rpg.battle.incoming"))

    def build_preview(self, layer: Layer, outcome: Outcome, targeted: bool) -> None:
        """Shows what the selected action would do to this fighter."""
        statuses, hit, texts = self._tables.statuses, outcome.hit, self._texts
        icons = [statuses[outcome.status].icon] if outcome.status else []
        if hit.damage or hit.absorbed:
            plain = theme.MUTED if hit.affinity < 1 else theme.PAPER
            line = Line(f"-{hit.damage}", theme.GOLD if hit.affinity > 1 else plain, theme.HEADING)
            if hit.damage >= self._battler.hp:
                icons = [icon("skull")]
            elif hit.absorbed:
                icons.append(rpg_icon("shield"))
        elif outcome.heal:
            line = Line(f"+{outcome.heal}", theme.GOOD, theme.HEADING)
        elif outcome.mana:
            line = Line(texts("rpg.battle.mana", mp=outcome.mana), MANA, theme.STRONG)
        elif outcome.status:
            line = Line(texts.name(statuses[outcome.status].name), style=theme.STRONG)
        elif outcome.cures:
            text = texts("rpg.about.cure", status=statuses[outcome.cures[0]].name)
            line = Line(text, theme.GOOD, theme.STRONG)
        else:
            line = Line(texts("rpg.battle.no_effect"), theme.MUTED, theme.STRONG)
        self._put_badge(layer, CURSOR_Y, line, icons, _CHOSEN if targeted else _PLAIN)

    def _put_badge(
        self, layer: Layer, y: float, line: Line, icons: list[str], style: theme.BoxStyle
    ) -> Area:
        """It is as wide as its contents, so the label is made first."""
        x, icons_width = self._battler.feet[0], 26 * len(icons)
        label = layer.label(line.text, (x + icons_width / 2, y), line.style, line.colour, "center")
        area = Area(x, y, 0, 0).centred(icons_width + label.width + 16, 34)
        layer.box(area, style)
        for index, picture in enumerate(icons):
            layer.picture(picture, (area.x + 19 + 26 * index, y), 24)
        return area
