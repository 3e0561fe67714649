"""Sends the player's commands to a match. Panels and dialogs get this in place of their screen."""

from collections.abc import Callable
from functools import partial

from game.engine.audio.mixer import Audio
from game.engine.gui import Behaviour, Notifier, Tip, theme
from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match
from game.modes.rpg.sim import events as ev
from game.modes.rpg.sim.rules import Rpg
from game.modes.rpg.view.describe import Describer

_MAX_NOTICE_LINES = 8
_SOUNDS = {
    ev.Entered: "door",
    ev.Received: "chest",
    ev.HandedOver: "buy",
    ev.QuestChanged: "bell",
    ev.Joined: "join",
    ev.Learnt: "level_up",
    ev.Traded: "buy",
    ev.Rested: "inn",
    ev.Fled: "flee",
}


class Controller:
    def __init__(
        self,
        match: Match[Rpg],
        describe: Describer,
        audio: Audio,
        notifier: Notifier,
        on_events: Callable[[list[object]], None],
    ) -> None:
        self._match, self._on_events = match, on_events
        self.describe, self.audio, self.notifier = describe, audio, notifier
        self.adventure, self.texts = describe.adventure, describe.texts

    def send(self, command: str) -> bool:
        """Returns whether the rules accepted it."""
        try:
            events = self._match.send(command)
        except RefusedError as refusal:
            self.notifier.refuse(refusal.reason)
            return False
        self._on_events(events)
        for sound in dict.fromkeys(filter(None, (_SOUNDS.get(type(each)) for each in events))):
            self.audio.event(f"rpg/{sound}")
        if notices := [line for event in events for line in self.describe.notices(event)]:
            separator = "\n" if len(notices) <= _MAX_NOTICE_LINES else " · "
            self.notifier.show(separator.join(notices), theme.GOLD)
        if command.startswith(("equip", "unequip")):
            self.audio.event("rpg/equip")
        return True

    def refusal(self, command: str) -> str | None:
        return self.texts.say_if(self._match.check(command))

    def behaviour(self, command: str, tip: Tip | None = None, key: str | None = None) -> Behaviour:
        """For a button that sends a command, and is greyed while the rules would refuse it."""
        send, refusal = partial(self.send, command), partial(self.refusal, command)
        return Behaviour(command, send, refusal, tip, key)

    def revision(self) -> int:
        """A number that changes whenever the game does."""
        return len(self._match.history)
