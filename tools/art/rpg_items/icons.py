"""Icons for commands, elements and statuses."""

from tools.art.effects import props
from tools.art.effects.paint import (
    BLUE,
    GOLD,
    GREEN,
    ICE,
    PAPER,
    RED,
    STEEL,
    VIOLET,
    WHITE,
    WOOD,
    Paint,
    fill,
    line,
    place,
    solid,
    tube,
)
from tools.art.effects.shapes import DROP, box, circle, ellipse, star, twinkle
from tools.art.icons import statuses
from tools.art.render import INK

BOLT = "M-8 -55H30L10 -14H36L-20 56L-7 8H-32Z"
ARROW = "M0 -34L28 -2H12V32H-12V-2H-28Z"
VENOM = Paint("#b6ef4a", "#5fae2f")


def blade() -> str:
    """Upright, and as long as the frame's diagonal allows."""
    return (
        tube(RED, "M0 30V56", 12, outline=5)
        + solid(STEEL, "M-11 26V-42Q-9 -60 10 -70Q14 -20 11 26Z", outline=5)
        + solid(GOLD, ellipse(0, 27, 21, 6), circle(0, 59, 7), outline=5, depth=3)
    )


def attack() -> str:
    return place(blade(), turn=-43, scale=0.98) + place(blade(), turn=43, scale=0.98)


def skill() -> str:
    scroll = solid(PAPER, box(-34, -44, 68, 88)) + tube(RED, "M-44 -45H44M-44 45H44", 13, outline=5)
    return scroll + solid(VIOLET, twinkle(0, 0, 29, 0.24), outline=3, depth=3)


def guard() -> str:
    planks = line("M-16 -40V40M16 -40V40", WOOD.shade, 4)
    return (
        solid(STEEL, circle(0, 0, 53))
        + solid(WOOD, circle(0, 0, 41), outline=3)
        + planks
        + solid(GOLD, circle(0, 0, 14), outline=4, depth=4)
    )


def flee() -> str:
    limbs = "M-8 -16L6 14L-18 26L-20 48M6 14L24 36L46 32M-40 -12L-26 2L-8 -16L18 -20L30 -6"
    return (
        tube(ICE, "M30 -44H50M40 -26H54", 5, outline=4)
        + tube(PAPER, limbs, 14, outline=5)
        + solid(PAPER, circle(-18, -39, 15), outline=5, depth=4)
    )


def bag() -> str:
    sack = "M-16 -26C-66 6 -56 52 0 52C56 52 66 6 16 -26L30 -52Q0 -42 -30 -52Z"
    return (
        solid(WOOD, sack, depth=10)
        + tube(RED, "M-20 -24H20L34 -6", 7, outline=4)
        + solid(PAPER, box(-24, 12, 22, 20), outline=3, depth=2)
    )


def heart() -> str:
    shape = "M0 50C-76 2 -52 -66 0 -26C52 -66 76 2 0 50Z"
    return solid(RED, shape, depth=10) + line("M-35 -12Q-34 -26 -22 -24", WHITE, 7)


def mana() -> str:
    return place(
        solid(BLUE, "M0 -54C14 -26 38 -6 38 16A38 38 0 0 1 -38 16C-38 -6 -14 -26 0 -54Z", depth=10),
        fill(twinkle(0, 14, 24, 0.2), WHITE),
    )


def level() -> str:
    return solid(GOLD, "M0 -2L44 26V54L0 26L-44 54V26Z", "M0 -54L44 -26V2L0 -26L-44 2V-26Z")


def talk() -> str:
    dots = "".join(circle(x, -8, 7.5) for x in (-25, 0, 25))
    return solid(PAPER, ellipse(0, -8, 54, 39), "M-30 16L-36 52L6 24Z") + fill(dots, INK)


def inn() -> str:
    roof = "M-56 -10Q-32 -16 -28 -46H28Q32 -16 56 -10Q40 6 0 4Q-40 6 -56 -10Z"
    return (
        solid(PAPER, box(-38, -4, 76, 52))
        + solid(GOLD, box(-14, 16, 28, 32), outline=4, depth=3)
        + line("M0 16V48M-14 31H14", INK, 3)
        + solid(BLUE, roof)
        + line("M-14 -40L-20 -2M0 -40V0M14 -40L20 -2", BLUE.shade, 4)
    )


def shop() -> str:
    awning = "M-42 -48H42L54 -14" + "q-13.5 20 -27 0" * 4 + "Z"
    stripes = fill("M-21 -48H0V-14q-13.5 20 -27 0ZM21 -48H42L54 -14q-13.5 20 -27 0Z", PAPER.lit)
    return (
        tube(WOOD, "M-40 -10V40M40 -10V40", 7, outline=5)
        + solid(WOOD, box(-48, 24, 96, 26))
        + solid(RED, awning, depth=4)
        + stripes
        + place(props.coin(), y=26, scale=0.44)
    )


def wait() -> str:
    glass = "M-28 -44H28Q30 -12 7 0Q30 12 28 44H-28Q-30 12 -7 0Q-30 -12 -28 -44Z"
    sand = fill("M-19 -22H19L2 -2V22L24 42H-24L-2 22V-2Z", GOLD.shade)
    return solid(ICE, glass) + sand + tube(WOOD, "M-34 -47H34M-34 47H34", 11, outline=5)


def fire() -> str:
    return statuses.burn()


def ice() -> str:
    return props.snowflake()


def thunder() -> str:
    return solid(GOLD, BOLT)


def light() -> str:
    return solid(GOLD, star(56, 37, 10), outline=5) + solid(
        Paint(WHITE, "#fff0a8"), circle(0, 0, 27), outline=3
    )


def poison() -> str:
    skull = fill(circle(-11, 18, 7) + circle(11, 18, 7), INK) + line(
        "M-7 33V39M0 33V40M7 33V39", INK, 3.5
    )
    bubbles = solid(VIOLET, circle(38, -28, 11), circle(-40, -14, 8), outline=4.5, depth=4)
    return bubbles + place(solid(VENOM, DROP, outline=5.5), skull, scale=1.12)


def stun() -> str:
    return statuses.stun()


def shield() -> str:
    dome = solid(BLUE, "M0 -55L48 -28V28L0 55L-48 28V-28Z")
    return (
        dome
        + fill("M0 -38L33 -19V19L0 38L-33 19V-19Z", ICE.lit)
        + fill(twinkle(0, 0, 28, 0.2), BLUE.lit)
    )


def attack_up() -> str:
    return place(blade(), x=-12, turn=24, scale=0.84) + place(
        solid(GREEN, ARROW, outline=5), x=27, y=20
    )


def attack_down() -> str:
    arrow = place(solid(RED, ARROW, outline=5), x=27, y=20, turn=180)
    return place(blade(), x=-12, turn=24, scale=0.84) + arrow


def whirlwind() -> str:
    gusts = "M-44 -36Q0 -16 46 -40M-36 -10Q0 8 34 -12M-20 17Q2 29 24 15M-4 43Q6 47 14 41"
    return tube(ICE, gusts, 15, outline=5)


def needle_thrust() -> str:
    needle = solid(STEEL, "M-8 56L0 -74L8 56Z", outline=5, depth=3)
    return tube(GOLD, circle(4, -4, 29), 11, outline=5) + place(needle, turn=45)


ICONS = (
    attack,
    whirlwind,
    needle_thrust,
    skill,
    guard,
    flee,
    bag,
    heart,
    mana,
    level,
    talk,
    inn,
    shop,
    wait,
    fire,
    ice,
    thunder,
    light,
    poison,
    stun,
    shield,
    attack_up,
    attack_down,
)
