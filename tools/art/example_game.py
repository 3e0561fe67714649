"""Draws the pictures of examples/fireflies: python -m tools.art.example_game"""

from PIL import Image, ImageChops

from tools.art.render import INK, RESOURCES, render, strip

FOLDER = RESOURCES.parent / "examples" / "fireflies" / "resources"
TILE = 128

GRASS = """<rect width="64" height="64" fill="#1f3d38"/>
<rect x="1" y="1" width="62" height="62" rx="7" fill="#24463e"/>
<path d="M12 20l2-6 2 6 2-4M44 50l2-6 2 6 2-4" fill="none" stroke="#32594b" stroke-width="1.6"/>"""
FLOWERS = """<g fill="#8f9cc0"><circle cx="42" cy="18" r="2.4"/><circle cx="49" cy="25" r="1.8"/>
<circle cx="18" cy="44" r="2.2"/></g>"""
STEPPING_STONE = """<ellipse cx="32" cy="35" rx="24" ry="18" fill="#3f4b5a"/>
<ellipse cx="32" cy="32" rx="24" ry="17" fill="#5a6677"/>"""
BUSH = """<path d="M12 56a12 12 0 0 1-3-24a13 13 0 0 1 12-18a13 13 0 0 1 23 0a13 13 0 0 1 11 18
a12 12 0 0 1-3 24z" fill="#2f6b4d"/>
<path d="M20 28q5-7 11-2M36 40q6-6 11 0M15 45q5-5 10-1" fill="none" stroke="#4b8f63"/>"""
ROCK = """<path d="M7 54l4-26 16-17 19 6 11 22-2 15z" fill="#6d7590"/>
<path d="M15 30l13-13 14 4-11 12z" fill="#8b93ad" stroke="none"/>"""
JAR = """<path d="M21 18C5 26 11 48 22 57h20C53 48 59 26 43 18z" fill="#7a4a35"/>
<rect x="16" y="10" width="32" height="9" rx="4" fill="#93603f"/>
<path d="M20 28q-3 8 1 16" fill="none" stroke="#b07f58"/>"""
HALO = """<radialGradient id="halo"><stop stop-color="{0}" stop-opacity="{1}"/>
<stop offset="1" stop-color="{0}" stop-opacity="0"/></radialGradient>
<circle cx="32" cy="32" r="{2}" fill="url(#halo)"/>"""
FIREFLY = """<g fill="#fff" fill-opacity=".6"><ellipse cx="27.5" cy="29" rx="4" ry="2.2"/>
<ellipse cx="36.5" cy="29" rx="4" ry="2.2"/></g>
<ellipse cx="32" cy="33" rx="3.2" ry="4" fill="#fff"/><circle cx="32" cy="28" r="2" fill="#444"/>"""
LANTERN = f"""<g stroke="{INK}" stroke-width=".9"><path d="M39 37l6-5v3" fill="none"/>
<rect x="41.5" y="35" width="7" height="9" rx="2.6" fill="#ffd25e"/></g>"""


def draw(*shapes: str, side: int = TILE) -> Image.Image:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">{"".join(shapes)}</svg>'
    return render(svg, side, side)


def outlined(shapes: str) -> str:
    pen = f'stroke="{INK}" stroke-width="2" stroke-linejoin="round" stroke-linecap="round"'
    return f"<g {pen}>{shapes}</g>"


def child() -> Image.Image:
    """The RPG's child with a lantern. Its light makes the picture two tiles wide."""
    picture = draw(HALO.format("#ffd98a", 0.55, 32), side=2 * TILE)
    with Image.open(RESOURCES / "sprites/rpg/people/child.png") as frames:
        figure = frames.convert("RGBA").crop((0, 0, frames.height, frames.height))
    picture.alpha_composite(figure.resize((160, 160), Image.Resampling.LANCZOS), (48, 36))
    return Image.alpha_composite(picture, draw(LANTERN, side=2 * TILE))


def card(tiles: list[Image.Image], firefly: Image.Image) -> Image.Image:
    picture = Image.new("RGBA", (3 * TILE, 3 * TILE))
    for cell, tile in enumerate((3, 0, 1, 0, 0, 0, 1, 0, 5)):
        picture.paste(tiles[tile], (cell % 3 * TILE, cell // 3 * TILE))
    picture.alpha_composite(child().resize((3 * TILE, 3 * TILE), Image.Resampling.LANCZOS))
    for colour, x, y in (("#e8ff7a", 180, -50), ("#ffa14f", -65, 160), ("#8fdcff", 205, 60)):
        tinted = ImageChops.multiply(firefly, Image.new("RGBA", firefly.size, colour))
        picture.alpha_composite(tinted, (x, y))
    return picture


def main() -> None:
    tiles = [draw(GRASS, flat) for flat in ("", FLOWERS, STEPPING_STONE)]
    tiles += [draw(GRASS, outlined(obstacle)) for obstacle in (BUSH, ROCK, JAR)]
    firefly = draw(HALO.format("#fff", 0.75, 17), FIREFLY, side=2 * TILE)
    for name, picture in {
        "maps/yard.png": strip(tiles),
        "sprites/fireflies/child.png": child(),
        "sprites/fireflies/firefly.png": firefly,
        "sprites/scenes/fireflies.png": card(tiles, firefly),
    }.items():
        picture.save(FOLDER / name, optimize=True)


if __name__ == "__main__":
    main()
