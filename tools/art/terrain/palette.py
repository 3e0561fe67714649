"""The colours of each place."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Palette:
    ground: str
    patch: str
    tuft: str
    flecks: tuple[str, ...]  # petals, fallen leaves or embers
    road: str
    pad: str
    water: str
    shallows: str
    bank: str
    cliff: str
    clifftop: str
    stone: str
    roof: str
    banner: str
    snowy: bool = False
    paved: bool = False
    planked: bool = False
    matted: bool = False  # its pads are straw mats


PALETTES = {
    "fields": Palette(
        ground="#93c462",
        patch="#85b95b",
        tuft="#72a851",
        flecks=("#fff6dc", "#ffe27a", "#ffc9d6"),
        road="#ebcf96",
        pad="#c8cfa6",
        water="#5bb8cf",
        shallows="#9be0de",
        bank="#a07e58",
        cliff="#b08a62",
        clifftop="#a3cf6c",
        stone="#cfc6b4",
        roof="#5a6884",
        banner="#d9503f",
    ),
    "pass": Palette(
        ground="#bba462",
        patch="#b0955a",
        tuft="#98814b",
        flecks=("#d4603a", "#e8913c", "#e9c24f"),
        road="#e8d5b2",
        pad="#cdc1a8",
        water="#4fa3b5",
        shallows="#9ad6d2",
        bank="#84705f",
        cliff="#8f7f78",
        clifftop="#b9aa95",
        stone="#c2b5a5",
        roof="#565e74",
        banner="#3f74c0",
    ),
    "grove": Palette(
        ground="#44757a",
        patch="#3c6972",
        tuft="#335c68",
        flecks=("#79b48f", "#a5d6c8", "#68a387"),
        road="#a6abb8",
        pad="#739aa0",
        water="#3d5f9e",
        shallows="#6f9ccb",
        bank="#4a5468",
        cliff="#596783",
        clifftop="#58907f",
        stone="#99a2bb",
        roof="#45507a",
        banner="#e6b84f",
        paved=True,
    ),
    "lake": Palette(
        ground="#e6eef7",
        patch="#d7e3f2",
        tuft="#bfd0e6",
        flecks=("#ffffff", "#c9d8ec"),
        road="#c2b8b8",
        pad="#b9c6da",
        water="#8fcbe4",
        shallows="#c3e9f5",
        bank="#93abd0",
        cliff="#8792ae",
        clifftop="#f4f8fd",
        stone="#b0b7c8",
        roof="#56648a",
        banner="#d9503f",
        snowy=True,
    ),
    "underworld": Palette(
        ground="#595150",
        patch="#4f4848",
        tuft="#403a3b",
        flecks=("#7a706c", "#c9645a", "#6e6563"),
        road="#cbbda4",
        pad="#857b75",
        water="#dd5a38",
        shallows="#fba64d",
        bank="#38292a",
        cliff="#453d40",
        clifftop="#6b6261",
        stone="#9a918d",
        roof="#4c3a3e",
        banner="#d8403f",
        paved=True,
    ),
    "lantern_ring": Palette(
        ground="#4c5889",
        patch="#444f7f",
        tuft="#3b4572",
        flecks=("#f3a9b8", "#f2cf78", "#8fd0c8"),
        road="#d9b88e",
        pad="#b39268",
        water="#2c3a72",
        shallows="#4c68a8",
        bank="#77789a",
        cliff="#5d6088",
        clifftop="#66739f",
        stone="#a7a5bc",
        roof="#4a4a70",
        banner="#e0524a",
        matted=True,
    ),
    "tide_fork": Palette(
        ground="#f0dfae",
        patch="#b9d47e",
        tuft="#a9bb6c",
        flecks=("#fffaf0", "#d9c28e", "#f6c2ae"),
        road="#c5aa90",
        pad="#c3c2bb",
        water="#35b3c4",
        shallows="#b9f2e6",
        bank="#d6bd88",
        cliff="#5f5c6e",
        clifftop="#a5cb6e",
        stone="#8b8898",
        roof="#4f6f86",
        banner="#f2952f",
        paved=True,
    ),
    "reed_marsh": Palette(
        ground="#718e62",
        patch="#65835c",
        tuft="#526f50",
        flecks=("#a9c084", "#c9d49a", "#5a7a6c"),
        road="#c8b48c",
        pad="#9fad92",
        water="#43756f",
        shallows="#7aa88c",
        bank="#56543f",
        cliff="#75695a",
        clifftop="#8fae6c",
        stone="#a5ad9c",
        roof="#4a6262",
        banner="#7b62c4",
        planked=True,
    ),
}
