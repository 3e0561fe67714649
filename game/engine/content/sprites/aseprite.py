"""Reads the JSON that Aseprite exports beside a sheet, as a hash or as an array."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game.engine.content.parsing.nodes import Node
from game.engine.content.parsing.reader import read_nodes
from game.engine.pictures.clips import CLIP_NAMES, USUAL_FPS
from game.engine.pictures.formats import MAX_FRAMES, MAX_PICTURE_PIXELS, MAX_PICTURE_SIDE
from game.engine.problems import DataError, Place, Problem, nearest, suggest

AGAIN = "export the sheet again"
_NUMBERED = re.compile(r"(.*?)([0-9]+)([^0-9]*)")
_DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")
_LOOPS = ("idle", "walk")
_LONGEST_MILLISECONDS = 65535
_OTHER_NAMES = {
    "idle": ("stand", "idling"),
    "walk": ("run", "move", "fly", "walking"),
    "attack": ("shoot", "cast", "atk"),
    "hurt": ("hit", "damage"),
    "die": ("death", "dead", "dying"),
}

Pair = tuple[int, int]


class Cel(NamedTuple):
    """One frame: a part of the picture, and where it lies in the frame that it was trimmed from."""

    box: tuple[int, int, int, int]
    offset: Pair
    size: Pair
    seconds: float
    place: Place


@dataclass
class Export:
    picture: str
    """As written: it is relative to the JSON."""
    picture_place: Place
    picture_size: Pair | None
    cels: list[Cel]
    clips: dict[str, list[int]] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)


def read_export(path: Path) -> Export:
    """Raises DataError."""
    root = read_nodes(path)
    frames, meta = _child(root, "frames"), _child(root, "meta") or Node({}, root.place)
    if not (frames and isinstance(frames.value, dict | list)):
        fix = "in Aseprite, choose File > Export Sprite Sheet, with 'JSON Data'"
        raise DataError.at(frames.heading if frames else root.place, f"this lists no frames; {fix}")
    image, size = _child(meta, "image"), _child(meta, "size")
    if image and not (isinstance(image.value, str) and image.value):
        raise DataError.at(image.place, "'image' must name the picture; write its name in quotes")
    export = Export(
        picture=str(image.value) if image else f"{path.stem}.png",
        picture_place=(image or meta).place,
        picture_size=(_whole(size, "w"), _whole(size, "h")) if size else None,
        cels=_cels(frames),
    )
    _refuse_split_layers(frames, meta)
    _read_tags(export, _items(_child(meta, "frameTags")))
    return export


def _child(node: Node, name: str) -> Node | None:
    child = node.value.get(name) if isinstance(node.value, dict) else None
    return child if child and child.value is not None else None


def _items(node: Node | None) -> list[Node]:
    if node and not isinstance(node.value, dict | list):
        raise DataError.at(node.place, f"this must be a list; {AGAIN}")
    value = node.value if node else []
    return list(value.values()) if isinstance(value, dict) else value  # type: ignore[return-value]


def _required(node: Node, name: str) -> Node:
    if not (child := _child(node, name)):
        raise DataError.at(node.heading, f"this has no '{name}'; {AGAIN}")
    return child


def _whole(node: Node, name: str, least: int = 0, most: int = MAX_PICTURE_SIDE) -> int:
    value = (child := _required(node, name)).value
    if type(value) is not int or not least <= value <= most:
        message = f"'{name}' must be a whole number from {least:,} to {most:,}; {AGAIN}"
        raise DataError.at(child.place, message)
    return value


def _cels(frames: Node) -> list[Cel]:
    if not 0 < len(nodes := _items(frames)) <= MAX_FRAMES:
        message = f"this has {len(nodes):,} frames; export 1 to {MAX_FRAMES:,}"
        raise DataError.at(frames.heading, message)
    cels = list(map(_cel, _by_number(frames.value) if isinstance(frames.value, dict) else nodes))
    width, height = cels[0].size
    for cel in (cel for cel in cels if cel.size != (width, height)):
        sizes = f"{cel.size[0]} x {cel.size[1]} pixels, and the first is {width} x {height}"
        raise DataError.at(cel.place, f"this frame is {sizes}; export one sprite to each sheet")
    if len(cels) * width * height > MAX_PICTURE_PIXELS:
        message = f"these frames have more than {MAX_PICTURE_PIXELS:,} pixels in total"
        raise DataError.at(frames.heading, f"{message}; shrink them, or use fewer")
    return cels


def _by_number(frames: dict[str, Node]) -> list[Node]:
    """Sorting a hash's keys puts 'robot 10' before 'robot 2', and tags count by position."""
    parts = [_NUMBERED.fullmatch(name[-200:]) for name in frames]
    numbers = {
        int(each[2]): node for each, node in zip(parts, frames.values(), strict=True) if each
    }
    if len(numbers) < len(frames) or len({each.group(1, 3) for each in parts if each}) > 1:
        return list(frames.values())
    return [numbers[number] for number in sorted(numbers)]


def _cel(node: Node) -> Cel:
    if (rotated := _child(node, "rotated")) and rotated.value is not False:
        message = "rotated frames can't be read; turn rotation off in the program that packed them"
        raise DataError.at(rotated.place, message)
    frame, kept = _required(node, "frame"), _child(node, "spriteSourceSize")
    x, y, width, height = (_whole(frame, name) for name in "xywh")
    left = top = 0
    if kept:  # 'Inner Padding' makes the box larger than what was kept, evenly on all sides
        left, top = (_whole(kept, name, -MAX_PICTURE_SIDE) for name in "xy")
        spare = width - _whole(kept, "w")
        if spare < 0 or spare % 2 or spare != height - _whole(kept, "h"):
            raise DataError.at(kept.heading, f"this size isn't that of 'frame'; {AGAIN}")
        x, y, width, height = x + spare // 2, y + spare // 2, width - spare, height - spare
    elif (trimmed := _child(node, "trimmed")) and trimmed.value is True:
        _required(node, "spriteSourceSize")
    whole = _required(node, "sourceSize") if kept else _child(node, "sourceSize") or frame
    size = _whole(whole, "w", 1), _whole(whole, "h", 1)
    if left + width > size[0] or top + height > size[1] or min(left, top) < 0:
        raise DataError.at((kept or frame).heading, f"this lies outside 'sourceSize'; {AGAIN}")
    has_time = _child(node, "duration")
    seconds = (
        _whole(node, "duration", 1, _LONGEST_MILLISECONDS) / 1000 if has_time else 1 / USUAL_FPS
    )
    return Cel((x, y, x + width, y + height), (left, top), size, seconds, frame.heading)


def _refuse_split_layers(frames: Node, meta: Node) -> None:
    """Each layer then has frames of its own, and the tags would play only the first layer's."""
    own = (_child(each, "filename") for each in _items(frames))
    names = frames.value if isinstance(frames.value, dict) else [str(n.value) for n in own if n]
    layers = [_child(each, "name") for each in _items(_child(meta, "layers"))[:MAX_FRAMES]]
    marks = {f"({layer.value})" for layer in layers if layer}
    if sum(any(mark in name for name in names) for mark in marks) > 1:
        message = "each layer has its own frames here; export the sheet without 'Split Layers'"
        raise DataError.at(frames.heading, message)


def _read_tags(export: Export, tags: list[Node]) -> None:
    by_name: dict[str, Node] = {}
    for tag in tags:
        name = str(_required(tag, "name").value).strip().casefold()
        if by_name.setdefault(name, tag) is not tag and name in CLIP_NAMES:
            message = f"an earlier tag is called '{name}' too, so this one isn't used; rename one"
            export.warnings.append(Problem(tag.place, message, warning=True))
    count = len(export.cels)
    export.clips = {
        name: _tagged(by_name[name], count, name in _LOOPS)
        for name in CLIP_NAMES
        if name in by_name
    }
    export.warnings += _misnamed(by_name)
    if tags and not export.clips:
        export.clips["idle"] = _tagged(tags[0], count, loops=True)
        message = "no tag is named after a clip, so this one always plays; name tags"
        export.warnings.append(Problem(tags[0].place, f"{message} {', '.join(CLIP_NAMES)}", True))


def _misnamed(tags: dict[str, Node]) -> Iterator[Problem]:
    """Other tags, such as 'jump', are passed over in silence."""
    others = [name for name in tags if name not in CLIP_NAMES][:MAX_FRAMES]
    for clip in (clip for clip in CLIP_NAMES if clip not in tags):
        meant = (n for n in others if clip in n or n in _OTHER_NAMES[clip] or nearest(n, [clip]))
        if name := next(meant, None):
            message = f"no clip is called '{name}', so this tag isn't used; rename it to '{clip}'"
            yield Problem(tags[name].place, message, warning=True)


def _tagged(tag: Node, count: int, loops: bool) -> list[int]:
    first, last = _whole(tag, "from"), _whole(tag, "to")
    if not first <= last < count:
        message = f"this tag runs from frame {first} to {last}, but the frames are 0 to {count - 1}"
        raise DataError.at(tag.place, f"{message}; export all frames, without 'Ignore Empty'")
    direction = _child(tag, "direction") or Node("forward", tag.place)
    if (way := str(direction.value).lower()) not in _DIRECTIONS:
        message = f"there is no direction '{way:.40}'; {suggest(way, _DIRECTIONS)}"
        raise DataError.at(direction.place, message)
    frames = list(range(first, last + 1))[:: -1 if way.endswith("reverse") else 1]
    turns_back = way.startswith("pingpong") and len(frames) > 1
    cycle = frames + frames[-2:0:-1] if turns_back else frames
    if loops or not (times := _repeats(tag)):
        return cycle
    # Each way of a ping-pong counts as one time, and the next begins after the frame that ends it.
    length = times * (len(frames) - 1) + 1 if turns_back else times * len(frames)
    if length > MAX_FRAMES:
        message = f"with its repeats this tag has {length:,} frames; shorten it to {MAX_FRAMES:,}"
        raise DataError.at(tag.place, message)
    return [cycle[n % len(cycle)] for n in range(length)]


def _repeats(tag: Node) -> int:
    """Aseprite writes the number in quotes, and leaves it out for a tag that plays for ever."""
    if not (repeat := _child(tag, "repeat")):
        return 0
    if not re.fullmatch(r"[0-9]{1,5}", written := str(repeat.value)):
        raise DataError.at(repeat.place, f"'repeat' must be a whole number; {AGAIN}")
    return int(written)
