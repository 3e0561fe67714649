"""Which props each place has, in its own colours."""

from collections.abc import Callable

from tools.art.terrain.drawings import (
    coast,
    festival,
    mine,
    plants,
    shrines,
    stones,
    trees,
    village,
    waterside,
    wetland,
    zones,
)
from tools.art.terrain.layout import load_layouts
from tools.art.terrain.palette import PALETTES
from tools.art.terrain.roofs import SNOW
from tools.art.terrain.svg import mirrored


def _fields() -> dict[str, str]:
    return {
        "cottage": village.cottage(),
        "jars": village.jars(),
        "haystack": village.haystack(),
        "scarecrow": village.scarecrow(),
        "fence": village.fence(),
        "guardian_posts": village.guardian_posts(),
        "yard": village.yard("#c6cd82"),
        "stone_wall": village.stone_wall(),
        "well": village.well(),
        "duck": village.duck(),
        "cherry": trees.broadleaf("#f9b4c8", 1, "#fff3f3"),
        "plum": trees.broadleaf("#fde3e4", 2, "#f58fb0"),
        "zelkova": trees.broadleaf("#62ad56", 3),
        "bush": trees.bush("#62ad56", 1),
        "azalea": trees.bush("#58a357", 2, "#f78fc0"),
        "forsythia": trees.bush("#f3d34f", 3),
        "barley": plants.barley_field(390, 5, "#c5d85e", 1),
        "barley_strip": plants.barley_field(330, 4, "#e3d468", 2),
        "cabbages": plants.cabbage_patch(),
        "daisies": plants.flower_bed("#fffaf0", "#6aa34d", 1),
        "buttercups": plants.flower_bed("#ffe46a", "#6aa34d", 2),
        "petals": plants.fallen_leaves(("#fbc6d5", "#fde9ec"), 1),
        "reeds": plants.reeds("#6fb050", "#a9744a", 1),
        "lotus": plants.lotus("#7cc46a", "#fbc0d2"),
        "rock": stones.rock("#bdb8ad"),
    }


def _pass() -> dict[str, str]:
    granite = "#a99c92"
    return {
        "mine": mine.mine_entrance(granite),
        "rails": mine.rails(760),
        "gold_cart": mine.mine_cart(mine.GOLD),
        "jade_cart": mine.mine_cart("#6fd6c0"),
        "logs": mine.log_pile(),
        "supplies": mine.supplies(),
        "gold_ore": stones.ore(granite, mine.GOLD),
        "jade_ore": stones.ore(granite, "#6fd6c0"),
        "rock": stones.rock(granite),
        "crag": stones.crag(granite),
        "cairn": stones.cairn(granite),
        "red_maple": trees.broadleaf("#dd5438", 4),
        "orange_maple": trees.broadleaf("#f08c38", 5),
        "ginkgo": trees.broadleaf("#f5c842", 6) + shrines.ribbon_rope(),
        "pine": trees.red_pine("#56875a", 1),
        "red_bush": trees.bush("#cf603c", 4),
        "amber_bush": trees.bush("#e5a23e", 5),
        "silver_grass": plants.reeds("#c9ac5e", "#fbf1d8", 2),
        "leaves": plants.fallen_leaves(("#d4603a", "#e8913c", "#e9c24f"), 2),
        "scree": waterside.floes("#b3a58f"),
        "mushrooms": plants.mushrooms("#dd5438", 0),
    }


def _grove() -> dict[str, str]:
    palette = PALETTES["grove"]
    fox = stones.fox_statue("#eceaf5")
    return {
        "shrine": shrines.shrine(palette.stone, "#56639a"),
        "fox_left": mirrored(fox),
        "fox_right": fox,
        "stone_lantern": stones.stone_lantern("#adb4c9"),
        "pagoda": stones.pagoda("#adb4c9", "#98a6bd"),
        "bamboo": trees.bamboo("#84cc8c", 1, 4),
        "pale_bamboo": trees.bamboo("#b0dc98", 2, 3),
        "dark_bamboo": trees.bamboo("#62b592", 3, 5),
        "bamboo_shade": trees.bamboo_shade(1),
        "shoots": trees.bamboo_shoots(),
        "bush": trees.bush("#4f9a80", 6),
        "hydrangea": trees.bush("#478c7c", 7, "#c3b6f7"),
        "rock": stones.rock("#8b96b0", "#74b08c"),
        "stepping_stones": stones.stepping_stones("#8fa3ac"),
        "mushrooms": plants.mushrooms("#7fe3ee", 0.35),
        "lotus": plants.lotus("#5ba587", "#f1dcf7"),
        "reeds": plants.reeds("#62a884", "#d5e4ee", 3),
        "moonflowers": plants.flower_bed("#cfe0fa", "#396868", 3),
        "moon": waterside.moon_reflection(),
        "foxfire": shrines.wisp("#7fe3ee"),
        "fireflies": shrines.fireflies(1),
    }


def _lake() -> dict[str, str]:
    palette = PALETTES["lake"]
    return {
        "pavilion": shrines.pavilion(palette.stone, palette.roof),
        "cottage": village.cottage(snowy=True),
        "jars": village.jars(SNOW),
        "fence": village.fence(SNOW),
        "fir": trees.snowy_fir("#3f8574"),
        "blue_fir": trees.snowy_fir("#4a7d8c"),
        "pine": trees.red_pine("#3f8574", 2, snowy=True),
        "camellia": trees.bush("#3f8574", 8, "#ee5550"),
        "rock": stones.rock("#98a2ba", SNOW),
        "reeds": plants.reeds("#cfae72", "#f7ebcf", 4),
        "boat": waterside.boat(),
        "crane": waterside.crane(),
        "crane_left": mirrored(waterside.crane()),
        "snowman": waterside.snowman(),
        "footprints": waterside.footprints("#bfd0e6"),
        "snowdrift": waterside.snowdrift(),
        "fishing_hole": waterside.fishing_hole(),
        "cracks": waterside.cracks("#dcf3fb", 1),
        "floes": waterside.floes("#eef8fd"),
        "stone_lantern": stones.stone_lantern("#b9c0d2"),
    }


def _underworld() -> dict[str, str]:
    stone = "#a39b98"
    return {
        "dead_tree": trees.dead_tree("#94837c", 3),
        "charred_tree": trees.dead_tree("#756560", 8),
        "grave": stones.grave("#796f6c", stone),
        "stele": stones.stele(stone),
        "pagoda": stones.pagoda(stone, "#776c6d"),
        "crag": stones.crag("#6b6264"),
        "rock": stones.rock("#746b6b"),
        "amethyst": stones.ore("#6b6264", "#d48af5"),
        "cairn": stones.cairn("#8c8482"),
        "bones": stones.bones(),
        "spirit_gate": shrines.spirit_gate(),
        "lantern_post": shrines.lantern_post("#ee4a44"),
        "lantern_string": shrines.lantern_string("#ee4a44"),
        "soul": shrines.wisp("#86f0d4"),
        "spider_lilies": plants.spider_lilies(),
        "embers": waterside.fissure("#e0704a", "#38292a"),
        "crust": waterside.floes("#a83f38"),
    }


def _lantern_ring() -> dict[str, str]:
    palette = PALETTES["lantern_ring"]
    return {
        "inn": festival.inn(palette.stone, palette.roof),
        "shop": festival.shop(palette.roof),
        "fruit_stall": festival.stall("#e0524a", ("#f2952f", "#e5433c", "#b9d45e")),
        "cake_stall": festival.stall("#3f9c86", ("#fff4d8", "#f7a8c0", "#9ad08a")),
        "silk_stall": festival.stall("#e6a93f", ("#6f9bd1", "#c58af0", "#f0705a")),
        "lanterns": festival.lantern_line(0),
        "more_lanterns": festival.lantern_line(2),
        "lantern_post": shrines.lantern_post("#f0705a"),
        "carp_lantern": festival.carp_lantern(),
        "pink_float": festival.lotus_lantern("#f9a0bc"),
        "gold_float": festival.lotus_lantern("#ffd06a"),
        "sand_pit": festival.sand_pit(),
        "wrestlers": festival.wrestlers(),
        "prize_ox": festival.prize_ox(),
        "drum": festival.drum(),
        "red_banner": festival.banner("#e0524a"),
        "blue_banner": mirrored(festival.banner("#4f8fe0")),
        "goblin_hole": festival.goblin_hole(),
        "east": festival.arrows(0),
        "south": festival.arrows(90),
        "west": festival.arrows(180),
        "north": festival.arrows(270),
        "lamplight": festival.lamplight(),
        "paving": festival.paving("#5d6899"),
        "jars": village.jars(),
        "plum": trees.broadleaf("#d98fb8", 7, "#ffe3ea"),
        "pine": trees.red_pine("#437f7c", 3),
        "bush": trees.bush("#437f7c", 9, "#f9a0bc"),
    }


def _tide_fork() -> dict[str, str]:
    return {
        "stone_house": coast.stone_house(),
        "grandfather": coast.stone_grandfather(),
        "beacon": coast.beacon(),
        "basalt_wall": coast.basalt_wall(),
        "tangerine": coast.tangerine_tree(1),
        "old_tangerine": coast.tangerine_tree(4),
        "pine": trees.red_pine("#4c9160", 5),
        "canola": coast.canola(1),
        "camellia": trees.bush("#4c9160", 8, "#ee5550"),
        "rock": stones.rock(coast.BASALT),
        "sea_stack": coast.surf(92) + stones.crag(coast.BASALT, "#a5cb6e"),
        "reef": coast.surf(62) + stones.rock(coast.BASALT),
        "sailboat": coast.sailboat(),
        "diver": coast.diver(),
        "gull": coast.gull(),
        "shells": coast.shells(),
        "squid_rack": coast.squid_rack(),
        "signpost": coast.signpost(),
        "waves": coast.waves(),
    }


def _reed_marsh() -> dict[str, str]:
    palette = PALETTES["reed_marsh"]
    outlines = {zone.buff: zone.corners for zone in load_layouts()["reed_marsh"].zones}
    return {
        "marsh_mist": zones.mist(outlines["marsh_mist"]),
        "marsh_mud": zones.mud(outlines["marsh_mud"]),
        "marsh_spring": zones.spring(outlines["marsh_spring"]),
        "marsh_knoll": zones.knoll(palette.clifftop, palette.cliff),
        "marsh_altar": zones.altar(),
        "shrine": shrines.shrine(palette.stone, palette.roof),
        "stilt_hut": wetland.stilt_hut(),
        "willow": wetland.willow("#9cc46a", 1),
        "dark_willow": wetland.willow("#6fa872", 2),
        "duck_poles": wetland.duck_poles(),
        "cattails": plants.reeds("#8fb85e", "#7d4a36", 5),
        "plumes": plants.reeds("#b5b868", "#f1e8cc", 6),
        "irises": wetland.irises(),
        "lily_pads": wetland.lily_pads(),
        "lotus": plants.lotus("#84b868", "#fbc0d2"),
        "log": wetland.log(),
        "skiff": wetland.skiff(),
        "egret": waterside.crane(),
        "egret_left": mirrored(waterside.crane()),
        "rock": stones.rock("#949c94", "#8fb85e"),
        "cairn": stones.cairn("#a5ad9c"),
        "bush": trees.bush("#568a5c", 10),
        "mushrooms": plants.mushrooms("#e6a93f", 0),
    }


CATALOGUES: dict[str, Callable[[], dict[str, str]]] = {
    "fields": _fields,
    "pass": _pass,
    "grove": _grove,
    "lake": _lake,
    "underworld": _underworld,
    "lantern_ring": _lantern_ring,
    "tide_fork": _tide_fork,
    "reed_marsh": _reed_marsh,
}
