"""Props that Defense's scenery lacks. Each stands on the origin."""

from random import Random

from tools.art.rpg_world.surfaces import GOLD
from tools.art.terrain.drawings import shrines, stones
from tools.art.terrain.svg import (
    at,
    box,
    cel,
    cloud,
    darker,
    fill,
    glow,
    inked,
    lighter,
    line,
    oval,
    shadow,
    stick,
)


def stump() -> str:
    rings = inked(oval(0, -46, 34, 15), "#e3c088") + line(oval(0, -46, 18, 7), "#b98b4c", 3)
    bark = line("M-14-28v22M12-26v26", "#5f3d30", 3)
    return (
        shadow(54, 13)
        + cel("M-50 0Q-34-12-34-46H34Q34-12 50 0Q0 16-50 0Z", "#86573f", 8, bark)
        + rings
    )


def stalagmites(colour: str) -> str:
    spike = cel("M-26 0Q-14-40-7-96Q0-108 7-96Q14-40 26 0Q0 10-26 0Z", colour, 9)
    return shadow(54, 13) + at(4, -6, spike) + at(-30, 2, spike, 0.62) + at(32, 4, spike, 0.5)


def crystal_cluster(colour: str) -> str:
    spars = ((-26, 0.95, -24), (26, 1.05, 22), (0, 1.8, 0))
    return glow(0, -30, 100, colour, 0.5) + "".join(
        at(x, 0, stones.crystals(colour), scale, turn) for x, scale, turn in spars
    )


def brazier(fire: str) -> str:
    body = (
        glow(0, -50, 110, fire, 0.5)
        + shadow(42, 11)
        + stick("M-18-30L-30 0M18-30L30 0M0-30V4", GOLD, 7)
    )
    body += at(0, -50, shrines.wisp(fire), 1.5)
    return body + cel(
        "M-42-58H42Q38-22 0-22Q-38-22-42-58Z", "#4b4468", 6, line("M-42-50H42", GOLD, 5)
    )


def cabbages() -> str:
    """Lies flat, around the origin."""
    head = inked(cloud(0, 0, 15, 12, 6, Random(1)), "#6fb558", 2, "#3f7a45") + fill(
        oval(0, -2, 7), "#c5e58a"
    )
    rows = line("M-66-30H66M-66 34H66", "#8f6a48", 26)
    return (
        fill(box(-66, -66, 132, 132), "#a9825a")
        + rows
        + "".join(at(x, y, head) for x in (-32, 32) for y in (-34, 30))
    )


def moon_inlay(colour: str) -> str:
    """Lies flat, around the origin."""
    disc = fill(oval(0, 0, 42), darker(colour, 0.2)) + line(
        oval(0, 0, 42), lighter(colour, 0.25), 4
    )
    return (
        disc
        + fill(oval(0, 0, 26), lighter(colour, 0.35))
        + fill(oval(10, -6, 22), darker(colour, 0.2))
    )
