"""The guided first wave. Its prompts follow from the state of the battle, not from a script."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.graphics.geometry import Area, Point
from game.engine.gui import Choice, Host, Layer
from game.engine.sim.match import Match
from game.modes.defense import lesson
from game.modes.defense.lesson import SKILLS, Skill
from game.modes.defense.sim.components import Defender
from game.modes.defense.sim.rules import Defense
from game.modes.defense.view.dialogs.book_dialog import BookDialog
from game.modes.defense.view.dialogs.lesson_dialogs import LessonEnd
from game.modes.defense.view.field.ground import FIELD
from game.modes.defense.view.hud.guide import Guide, Prompt
from game.modes.defense.view.screens.battle_screen import BattleScreen
from game.modes.defense.view.screens.routes import Navigation
from game.modes.defense.view.widgets import choice

# This is long enough to read why the lesson restarts.
RESTART_SECONDS = 2.5


class LessonScreen(BattleScreen):
    def __init__(
        self, host: Host, match: Match[Defense], navigator: Navigation, skills: Sequence[Skill]
    ) -> None:
        super().__init__(host, match, navigator)
        self._to_learn = list(skills)
        self._guide = Guide(self.canvas)
        self._seconds = self._stuck_for = 0.0

    def clone(self) -> BattleScreen:
        return LessonScreen(self.host, self.match, self.navigator, self._to_learn)

    def build(self, layer: Layer) -> None:
        super().build(layer)
        self._guide.clear()
        skip = choice(self.texts, "skip", "swift", self.navigator.show_stages)
        skip.put(layer, FIELD.inset(8)._replace(width=150, height=40))

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._guide.clear()

    def show_events(self, events: list[object]) -> None:
        super().show_events(events)
        shown = lesson.shown_by(events)
        self._to_learn = [skill for skill in self._to_learn if skill not in shown]
        if self._to_learn == ["family"] and lesson.family_with_bonus(self.match.game):
            self._to_learn = []

    def advance(self, seconds: float) -> None:
        """Time stands still until the player calls the wave."""
        self._seconds += seconds
        is_stuck = self._to_learn and not self._next_command()
        self._stuck_for = self._stuck_for + seconds if is_stuck and not self.dialogs else 0
        if self._stuck_for >= RESTART_SECONDS:
            rules = self.host.matches.newest(self.match.rules)
            self.navigator.show_lesson(rules, self._to_learn)
        elif not is_stuck:
            super().advance(seconds if self.controls.battle.state.wave else 0)

    def open_book(self) -> None:
        self.controls.selected_slot = None  # so that it opens at the recipe that is ready
        super().open_book()

    def exits(self) -> list[Choice]:
        again = choice(self.texts, "lesson_again", "again", self.navigator.start_lesson)
        return [again, choice(self.texts, "stages", "wave", self.navigator.show_stages)]

    def open_result(self) -> None:
        def choices() -> list[Choice]:
            return [choice(self.texts, "first_stage", "play", self.navigator.play), *self.exits()]

        self.dialogs.open(LessonEnd(self.dialogs, self.controls.battle, choices))

    def on_draw(self) -> None:
        super().on_draw()
        if prompt := self.prompt():
            self._guide.draw(prompt, self._seconds)

    def landmarks(self) -> dict[str, Point]:
        prompt = self.prompt()
        marks = {"guide": prompt.target, "guide to": prompt.destination} if prompt else {}
        return super().landmarks() | {name: area.centre for name, area in marks.items() if area}

    # Prompts

    def prompt(self) -> Prompt | None:
        skill, command = next(iter(self._to_learn), None), self._next_command()
        if self.dialogs:
            return self._in_book(command) if isinstance(self.dialogs[-1], BookDialog) else None
        if skill is None:
            return None if self.match.game.over else self._for_wave()
        if command is None:
            return Prompt(self._text("stuck"), self._text("stuck_aside"), "again")
        verb, *words = command.split()
        if skill == "family" and (nearest := lesson.nearest_family(self.match.game)):
            family = self.controls.tables.families[nearest.family]
            values = {"family": family.name, "have": nearest.have, "need": nearest.need}
            prompt = self._ask("draw_to_family", "draw", "draw", self._button("draw"), **values)
            return replace(
                prompt,
                hint=self._text("family_aside", key=prompt.hint, **values),
                emblem=family.icon,
            )
        if verb == "draw":
            have, need = lesson.most_alike(self.match.game)
            name = f"draw_to_{skill}" if skill in ("merge", "combine") else "draw"
            return self._ask(name, "draw", "draw", self._button("draw"), have=have, need=need)
        if verb == "move":
            start, end = (self.slot_area(int(word), 1) for word in words)
            hint = self._text("move_aside", press=self.host.inputs.name("menu.press"))
            return Prompt(self._text("move"), hint, "range", self._progress(), start, end)
        if verb == "merge":
            return self._ask("merge", "merge", "merge", self._merge_target(command))
        return self._ask("book", "book", "book", self._button("book"))

    def _next_command(self) -> str | None:
        return lesson.next_command(self.match.game, self._to_learn[0]) if self._to_learn else None

    def _in_book(self, command: str | None) -> Prompt:
        if command and command.startswith("combine"):
            if combine := self._button("combine"):
                return self._ask("combine", "check", "combine", combine)
            result = self.controls.tables.recipes[command.split()[1]].result
            target = self._button(f"show {result}") or self._button("page")
            return Prompt(self._text("choose"), "", "book", self._progress(), target)
        return self._ask("close", "book", "book", self._button("close"))

    def _for_wave(self) -> Prompt:
        pacer = self.controls.pacer
        if not self.controls.battle.state.wave:
            if key := lesson.family_with_bonus(self.match.game):
                family, call = self.controls.tables.families[key], self._button("call")
                prompt = self._ask("bonus", "call", "call", call, family=family.name)
                return replace(prompt, emblem=family.icon)
            return self._ask("call", "call", "call", self._button("call"))
        if pacer.paused:
            return self._ask("unpause", "pause", "pause", self._button("pause"))
        if pacer.speed == 1:
            key = "faster" if self.host.inputs.pad_in_use else "speed_2"
            return self._ask("faster", "swift", key, self._button("speed_2"))
        text, picture = (
            ("watch", "wall") if self.scenario.field.has_wall else ("watch_loop", "skull")
        )
        return Prompt(self._text(text), self._text("watch_aside"), picture, self._progress())

    def _merge_target(self, command: str) -> Area | None:
        """The merge's row in the side panel, or else its button on a unit's card, or the unit."""
        units = (unit for _, unit in self.controls.battle.world.query(Defender))
        slot = min(unit.slot for unit in units if f"merge {unit.kind}" == command)
        return self._button(command) or self._button("merge") or self.slot_area(slot, 1)

    def _ask(
        self, name: str, picture: str, key: str, target: Area | None, **values: object
    ) -> Prompt:
        hint = self.texts("ui.key", key=self.host.inputs.name(f"defense.{key}"))
        return Prompt(self._text(name, **values), hint, picture, self._progress(), target)

    def _text(self, name: str, /, **values: object) -> str:
        return self.texts(f"defense.lesson.{name}", **values)

    def _progress(self) -> str:
        step = SKILLS.index(self._to_learn[0]) if self._to_learn else len(SKILLS)
        return f"{step + 1} / {len(SKILLS) + 1}"

    def _button(self, name: str) -> Area | None:
        buttons = self.top_layer.buttons()
        return next((b.area for b in buttons if b.behaviour.name == name and not b.reason), None)
