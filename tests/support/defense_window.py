"""Stage 1 from the launcher to the result screen, by mouse and keys alone."""

from tests.support.commands import run

SEED = 164  # its first six draws hold three of a kind and a recipe


def open_first_stage(desktop):
    assert desktop.click("start")["dialog"] == "LessonOffer"
    assert desktop.click("skip")["screen"] == "StageScreen"
    assert desktop.click("play")["screen"] == "BattleScreen"


def units(status):
    return {unit["slot"]: unit["id"] for unit in status["state"]["units"]}


def slot_at(status, slot):
    return status["landmarks"][f"slot {slot}"]


def play_first_stage(desktop):
    open_first_stage(desktop)
    paused = desktop.press("space")
    assert paused["paused"]

    for _ in range(3):
        desktop.click("draw")
    status = desktop.press("d", "d", "d")
    assert len(units(status)) == 6

    start, kind = next(iter(units(status).items()))
    free = next(slot for slot in range(status["state"]["slots"]) if slot not in units(status))
    status = desktop.drag(slot_at(status, start), slot_at(status, free))
    assert units(status)[free] == kind and start not in units(status)

    status = desktop.click(next(name for name in status["buttons"] if name.startswith("merge ")))
    assert len(units(status)) == 4

    desktop.press("Escape")
    assert desktop.press("b")["dialog"] == "BookDialog"
    desktop.click("combine")
    status = desktop.click("close")
    assert len(units(status)) == 2
    assert status["state"]["seconds"] == paused["state"]["seconds"]

    status = desktop.click("speed_8")
    assert (status["speed"], status["paused"]) == (8, False)
    while not status["state"]["over"]:
        status = desktop.press(*"cmd" * 4)  # several, or a slow machine would fall behind
    status = desktop.until(lambda status: status["dialog"] == "ResultDialog")

    # The window did nothing that a script couldn't.
    replayed = run("defense", status["history"], "--seed", SEED)[-1]["state"]
    assert replayed == {"seed": SEED, **status["state"]}
    return status
