"""The boards that carry a result's title, under the logo's roof."""

from tools.art.render import INK
from tools.art.scenes.landscape import gradient
from tools.art.scenes.logo import eaves
from tools.art.terrain.drawings import shrines
from tools.art.terrain.svg import at, box, inked, line, mirrored, oval


def banner(is_won: bool) -> str:
    lacquer = ("#7c1f2c", "#b5352f", "#8c2530") if is_won else ("#1c1d3c", "#303566", "#23264c")
    frame, light = ("#f2b544", "#fff0b8") if is_won else ("#8f97c4", "#d5daf5")
    outer, inner = box(-364, 70, 728, 162, 20), box(-350, 70, 700, 148, 10)
    board = inked(outer, frame, 6, INK) + line(box(-358, 70, 716, 156, 15), light, 2)
    board += gradient("lacquer", inner, lacquer) + line(inner, INK, 3)
    corner = inked(
        "M-352 178Q-334 178-334 194Q-334 202-326 202Q-310 202-310 220H-352Z", frame, 3, INK
    )
    side = corner + inked(oval(-343, 210, 3.5), light, 1.5, INK)
    side += line("M-416 84V112", INK, 4)
    lantern = shrines.paper_lantern("#ef6a4a" if is_won else "#7f8fd0", glow_radius=42)
    side += at(-416, 108, lantern, 1.45)
    return at(480, 0, board + side + mirrored(side) + eaves())
