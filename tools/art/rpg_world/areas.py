"""What each area is made of. Tile ids follow the order of these lists, and maps rely on them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random

from tools.art.rpg_world import props, surfaces
from tools.art.rpg_world.houses import House
from tools.art.terrain import ground
from tools.art.terrain.drawings import mine, plants, shrines, stones, trees, village, waterside
from tools.art.terrain.palette import PALETTES, Palette
from tools.art.terrain.roofs import RED, SNOW
from tools.art.terrain.svg import at

Plain = Callable[[Palette, Random], str]
Region = Callable[[Palette, int, Random], str]
TIMBER, PLASTER = "#96653f", "#f1dcae"


@dataclass(frozen=True)
class Area:
    palette: Palette  # `pad` is the rim of a wall's top
    floor: Plain
    litter: Plain | None
    path: Region
    wall: Region
    details: Sequence[str]  # flat, around the origin
    props: Sequence[str]  # the first is the landmark, for the middle of a square
    growth: Sequence[str]  # what stands on the walls
    growth_share: float
    houses: tuple[House, House]  # a plain one, and one for an inn or a shop
    farmed: bool = False  # a block of details is a cabbage field


def _sized(scale: float, *drawings: str) -> list[str]:
    return [at(0, 0, drawing, scale) for drawing in drawings]


def _timber_houses(roof: str) -> tuple[House, House]:
    return House("#e3bd6c", PLASTER, TIMBER, "thatch"), House(roof, PLASTER, TIMBER, "tiles")


def town() -> Area:
    leaf = "#57a257"
    return Area(
        replace(PALETTES["fields"], ground="#9ac66c", patch="#8fbe65", cliff="#3f7a4c"),
        surfaces.meadow,
        ground.litter,
        surfaces.trail,
        surfaces.thicket,
        [
            plants.flower_bed(bloom, "#6aa34d", seed)
            for seed, bloom in enumerate(("#fffaf0", "#ffe46a", "#f9a0c0"))
        ],
        _sized(1.35, village.well(), village.haystack(), trees.bush(leaf, 2, "#f78fc0"))
        + _sized(1.05, village.jars(), village.guardian_posts()),
        _sized(
            0.93,
            *(
                trees.broadleaf(colour, seed)
                for seed, colour in enumerate((leaf, "#68b05a", "#4c9a5c", leaf))
            ),
            trees.broadleaf("#f9b4c8", 5, "#fff3f3"),
            trees.broadleaf("#68b05a", 6, "#f58f3a"),
        ),
        1,
        _timber_houses("#5f6f94"),
        farmed=True,
    )


def forest() -> Area:
    palette = replace(
        PALETTES["fields"],
        ground="#6ba06a",
        patch="#62966a",
        tuft="#4f8460",
        flecks=("#c9d86a", "#e0a050", "#8fc080"),
        road="#c4a878",
        water="#3a86a8",
        shallows="#7cc4cc",
        bank="#6f5a48",
        cliff="#1c3a3e",
    )
    greens = ("#2f6f58", "#28604f", "#3a7a55", "#2c6660")
    return Area(
        palette,
        surfaces.meadow,
        ground.litter,
        surfaces.trail,
        surfaces.thicket,
        [
            plants.flower_bed("#cfe0fa", "#4f8460", 3),
            at(0, 12, plants.mushrooms("#e0604a", 0), 0.9),
            at(0, 0, plants.fallen_leaves(("#d4803a", "#e9c24f"), 2), 0.7),
        ],
        _sized(
            1.2,
            stones.cairn("#a5a8b0"),
            props.stump(),
            stones.rock("#98a0ac", "#74b06c"),
            stones.stone_lantern("#adb4bd"),
        ),
        _sized(0.93, *(trees.broadleaf(green, seed) for seed, green in enumerate(greens)))
        + _sized(0.85, trees.red_pine("#2f6a4c", 1)),
        1,
        _timber_houses("#4f6a70"),
    )


def _mine() -> Area:
    rock = "#8a7468"
    palette = replace(
        PALETTES["pass"],
        ground="#a08468",
        patch="#977a62",
        tuft="#85695a",
        flecks=("#b89c7c", "#c9a860"),
        road="#b89c78",
        water="#1f7f88",
        shallows="#5fd8c8",
        bank="#5a4648",
        cliff="#6a5250",
        clifftop="#2e2433",
        pad="#4f3d45",
    )
    return Area(
        palette,
        surfaces.meadow,
        surfaces.grit,
        surfaces.railway,
        surfaces.cliff,
        [
            at(0, 0, stones.bones(), 0.9),
            at(0, 0, waterside.floes("#85695a"), 0.7),
            at(0, 12, plants.mushrooms("#7fe3ee", 0.3), 0.8),
        ],
        _sized(
            1.15,
            mine.mine_cart(mine.GOLD),
            mine.supplies(),
            props.stalagmites(rock),
            stones.ore(rock, mine.GOLD),
            props.crystal_cluster("#6fe0d0"),
        ),
        _sized(
            0.6,
            props.crystal_cluster("#4fb0b0"),
            props.crystal_cluster("#9a6ad0"),
            props.stalagmites("#4a3a48"),
            props.stalagmites("#413342"),
        ),
        0.22,
        _timber_houses("#6a5a5a"),
    )


def peak() -> Area:
    palette = replace(
        PALETTES["lake"],
        ground="#edf3fa",
        patch="#e0eaf6",
        road="#cfc6c8",
        water="#3f86c4",
        shallows="#a5dcf5",
        cliff="#6c7090",
        clifftop="#858aa3",
        pad="#dbe5f5",
    )
    cabin = House(SNOW, "#b98a5f", "#6f4a38", "snow")
    return Area(
        palette,
        surfaces.meadow,
        ground.litter,
        surfaces.trail,
        surfaces.cliff,
        _sized(
            0.8, waterside.snowdrift(), waterside.floes("#c3e2f5"), waterside.cracks("#b5cbe6", 1)
        ),
        _sized(1.25, waterside.snowman(), stones.rock("#8792b0", SNOW), stones.cairn("#8792b0"))
        + _sized(1.1, props.crystal_cluster("#9fdcff"))
        + _sized(0.85, trees.snowy_fir("#3f8574")),
        _sized(
            0.9,
            trees.snowy_fir("#35706f"),
            trees.snowy_fir("#42688a"),
            trees.snowy_fir("#3a6a7c"),
            stones.crag("#7784ad", SNOW),
        ),
        0.6,
        (cabin, House("#56648a", "#b98a5f", "#6f4a38", "tiles")),
    )


def palace() -> Area:
    palette = replace(
        PALETTES["underworld"],
        ground="#8a7fa8",
        patch="#7f749f",
        road="#b0344a",
        water="#b8382a",
        shallows="#ffc85a",
        cliff="#564c7c",
        clifftop="#241d3a",
        pad="#463c6e",
    )
    hall = House("#4a4080", "#3a2c50", RED, "tiles", "#ffb04f")
    return Area(
        palette,
        surfaces.flagstones,
        None,
        surfaces.carpet,
        surfaces.rampart,
        [props.moon_inlay(palette.ground)],
        _sized(
            1.1, props.brazier("#ff9a3a"), props.brazier("#c58aff"), stones.fox_statue("#4b4468")
        ),
        _sized(1, shrines.wisp("#a878f0")),
        0.06,
        (hall, hall),
    )


AREAS = {"town": town, "forest": forest, "mine": _mine, "peak": peak, "palace": palace}
