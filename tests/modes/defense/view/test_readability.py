"""On a busy field, what matters lies on top, and what tells nothing apart is not shown."""

from itertools import combinations, product

import pytest

from game.engine.graphics.geometry import Area
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import effect
from game.engine.sim.match import Match
from game.engine.text import Message
from game.modes.defense.sim.components import Enemy
from game.modes.defense.sim.events import PhaseBegan
from game.modes.defense.view.effects.cutscene_player import CARD
from game.modes.defense.view.expedition.relic_tray import TRAY
from game.modes.defense.view.field.buff_looks import BuffPainter
from game.modes.defense.view.hints import Hint
from game.modes.defense.view.hud.cast_column import FULL_HEIGHT, CastColumn
from tests.support.expedition import play, tiny_rules

RALLY = "rally: {name: Rally, rules: [{when: cast, do: [{buff: {id: keen, to: {side: units}}}]}]}"


def send(player, *commands):
    for command in commands:
        assert player.screen.controls.send(command), command


def sprites_of_a_frame(player, monkeypatch):
    """The texture, width, height and opacity of each sprite of the batches, from back to front."""
    batches, order, real = {}, [], SpriteBatch.put

    def put(batch, texture, x, y, width, height, colour=(255,) * 4, angle=0):
        batches.setdefault(batch, []).append((texture, abs(width), height, colour[3]))
        real(batch, texture, x, y, width, height, colour, angle)

    def put_bar(batch, x, y, width, pixel, *_):
        batches.setdefault(batch, []).append((None, width, 6 * pixel, 255))

    monkeypatch.setattr(SpriteBatch, "put", put)
    monkeypatch.setattr(SpriteBatch, "put_bar", put_bar)
    monkeypatch.setattr(SpriteBatch, "draw", lambda batch: order.extend(batches.get(batch, ())))
    player.screen.field.draw(None)
    return order


def test_no_enemy_or_health_bar_hides_an_entry_marker(player, monkeypatch):
    player.open("defense", sandbox=True)
    send(player, "place enemy imp 0.3", "hurt 1 1")
    field, textures = player.screen.field, player.window.page_canvas.textures
    [marker] = field.entries.markers
    drawn = [texture for texture, *_ in sprites_of_a_frame(player, monkeypatch)]
    number, count = (textures.glyph(text, 19) for text in ("1", marker.cells[0].text))
    assert drawn.index(None) < min(drawn.index(number), drawn.index(count))
    assert field.tip_at(marker.badge.centre)[1] == marker.badge


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_new_units_card_tells_its_job_whole_and_at_full_size(player, language):
    player.window.language_override = language
    player.window.load_language()
    units = player.open("defense", sandbox=True).game.battle.tables.units
    player.window.page_canvas.motion = 0  # so that the top tier gets a card too
    for kind, unit in units.items():
        player.screen.field.effects.cutscenes.reveal_unit(kind, 0)
        player.frame()
        job = player.window.texts.name(unit.job)
        [note] = (label for label in player.screen.layer.labels() if label.text == job)
        assert note.shown == job and note._text.font_size == note._size, kind
        assert note.area.right <= CARD.right and note.area.bottom <= CARD.bottom, kind


@pytest.mark.parametrize(("stage", "is_centred"), [("lake", False), ("tide_fork", True)])
def test_a_casts_seconds_step_aside_only_for_the_key(player, stage, is_centred):
    for cleared in ("fields", "pass", "grove", "lake", "underworld", "lantern_ring"):
        player.window.records.record("defense", f"stars/{cleared}/normal", 1)
    player.open("defense", stage=stage, sandbox=True)
    for slot, mythic in enumerate(("phoenix", "azure_dragon", "white_tiger")):
        send(player, f"place unit {mythic} {slot}")
    send(player, "place enemy imp 2", "cast sunfall", "wait 3")
    player.frame()
    button = player.buttons["cast sunfall"].area
    labels = (each for each in player.screen.layer.labels() if button.contains(each.area.centre))
    [seconds] = (each.area for each in labels if each.text.isdigit())
    assert button.height < FULL_HEIGHT and seconds.right < button.right
    assert (abs(seconds.centre[0] - button.centre[0]) < 2) == is_centred


def test_no_blast_hides_an_enemy_a_boss_or_a_health_bar(player, monkeypatch):
    battle = player.open("defense", sandbox=True).game.battle
    send(player, "place enemy imp 2", "place enemy goblin_king 3")
    for actor in (each for each in battle.actors.values() if each.enemy):
        actor.health.current /= 2
    field, at = player.screen.field, battle.field.lanes[0].point_at(3)
    for size in (4.01, 1.01):
        field.effects.particles.burst(effect("blast"), at, size, False)
    sprites = sprites_of_a_frame(player, monkeypatch)

    def depth(kind):
        row = battle.tables.enemies[kind]
        walk = field.ground.animation(row.sprite, row.size).clip("walk").frames
        return next(n for n, sprite in enumerate(sprites) if sprite[0] in walk)

    (behind, solid), (veil, faint) = ((n, s[3]) for n, s in enumerate(sprites) if s[1] == 4.01)
    (small,) = (n for n, sprite in enumerate(sprites) if sprite[1] == 1.01)
    bars = [n for n, sprite in enumerate(sprites) if sprite[1] in (0.62, 1.3)]
    assert behind < depth("imp") < veil < small < depth("goblin_king") < bars[0] < bars[1]
    assert faint < solid / 3


def test_a_mythic_is_larger_and_stands_behind_the_unit_beside_it(player):
    slots = player.open("defense", sandbox=True).game.battle.field.slots
    left = next(n for n, (x, y) in enumerate(slots) if (x + 1, y) in slots)
    beside = slots.index((slots[left][0] + 1, slots[left][1]))
    send(player, f"place unit archer {left}", f"place unit phoenix {beside}")
    for _ in range(2):  # each frame loads one kind's sheet
        player.screen.field.draw(None)
    mythic, common = player.screen.field._defenders._figures
    assert (mythic.slot, common.slot) == (beside, left)
    assert mythic.clips.has("attack") and common.clips.has("attack")
    assert mythic.size == pytest.approx(1.3 * common.size)


@pytest.mark.parametrize(("units", "icons"), [(4, 4), (5, 0)])
def test_a_buff_of_most_units_is_shown_once(player, tmp_path, monkeypatch, units, icons):
    stages = "fields: {abilities: {rally: {}}}"
    player.use_mod(tmp_path, buffs="keen: {name: Keen}", abilities=RALLY, stages=stages)
    player.open("defense", sandbox=True)
    send(player, *(f"place unit archer {slot}" for slot in range(units)))
    player.frame(0.05)
    player.click("cast rally")
    player.frame(0.05)
    painted = []
    monkeypatch.setattr(BuffPainter, "paint", lambda *given: painted.append(given))
    player.screen.field.draw(None)
    assert len(painted) == icons and ("buff keen" in player.buttons) == (not icons)
    if not icons:
        assert player.buttons["buff keen"].behaviour.tip()[-1].text == "On 5 of your 5 units"


@pytest.mark.parametrize("kind", ["goblin_king", "imp"])
def test_a_hint_steps_aside_for_a_boss_or_an_elite(player, kind):
    for stage in ("fields", "pass", "grove", "lake"):
        player.window.records.record("defense", f"stars/{stage}/normal", 1)
    battle = player.open("defense", stage="underworld").game.battle
    hints, camera, lanes = player.screen.hints, player.screen.ground.camera, battle.field.lanes
    hints.advance = lambda _: None
    hints.hint = Hint(Message("ui.back"), Message("ui.back"), effect("glow"))
    player.frame(0.05)

    def spot(lane, travelled):
        return Area(*camera.to_page(lanes[lane].point_at(travelled)), 0, 0).centred(30, 30)

    under = next(at for at in product(range(len(lanes)), range(15)) if hints.covers(spot(*at)))
    battle.spawn_enemy(kind, *under, 1)
    for _, enemy in battle.world.query(Enemy):
        enemy.elite = "elite_ironhide" if kind == "imp" else enemy.elite
    player.frame(0.05)
    assert hints.shown and not hints.covers(spot(*under))


def test_stars_keep_off_the_face_of_the_mythic_in_front(player):
    slots = player.open("defense", sandbox=True).game.battle.field.slots
    x, y = next((x, y) for x, y in slots if (x, y + 1) in slots)
    field, heights = player.screen.field, []
    for kind, at in (("cannon", (x, y)), ("phoenix", (x, y + 1))):
        send(player, f"place unit {kind} {slots.index(at)}")
        field.draw(None)
        heights.append(field._defenders.badges[0].center_y)
    assert heights[1] > heights[0] + 0.2


def test_a_health_bar_stays_below_the_relics(player, monkeypatch):
    match = play(Match.start(tiny_rules("captain"), 1), lambda state: state["fighting"])
    player.resume(match)
    battle, camera = match.game.battle, player.screen.ground.camera
    battle.spawn_enemy("imp", 0, 2, 1)
    for actor in (each for each in battle.actors.values() if each.enemy):
        actor.health.current /= 2
    bars = []

    def put_bar(batch, x, y, width, *rest):
        bars.extend([camera.to_page((x, y))] * (width == 0.62))

    monkeypatch.setattr(SpriteBatch, "put_bar", put_bar)
    player.screen.field.draw(None)
    (x, y), area = bars.pop(), camera.area
    camera.area = area.moved((TRAY.x + 40 - x, TRAY.centre[1] - y))  # as by scrolling
    player.screen.field.draw(None)
    assert bars[0][0] == pytest.approx(TRAY.x + 40) and bars[0][1] > TRAY.bottom + 3


def test_an_escort_behind_its_boss_shows_no_bar(player, monkeypatch):
    battle = player.open("defense", sandbox=True).game.battle
    send(player, "place enemy imp 3", "place enemy imp 1", "place enemy goblin_king 3")
    for actor in (each for each in battle.actors.values() if each.enemy):
        actor.health.current /= 2
    widths = [sprite[1] for sprite in sprites_of_a_frame(player, monkeypatch)]
    assert (widths.count(0.62), widths.count(1.3)) == (1, 1)


def test_a_throng_shows_each_buff_once(player, tmp_path, monkeypatch):
    player.use_mod(
        tmp_path, buffs="wet: {name: Wet}\nhot: {name: Hot, icon: sprites/icons/gold.png}"
    )
    battle = player.open("defense", sandbox=True).game.battle
    send(player, *(f"place enemy imp {travelled}" for travelled in (1, 1, 1, 1, 3)))
    imps = [each for each in battle.actors.values() if each.enemy]
    for imp, buff in zip(imps, ("wet", "wet", "wet", "hot", "wet"), strict=True):
        imp.buffs = {buff: None}
    painted = []
    monkeypatch.setattr(BuffPainter, "paint", lambda *given: painted.extend(given[3]))
    player.screen.field.draw(None)
    assert sorted(painted) == ["hot", "wet", "wet"]


def test_a_phase_banner_steps_aside_when_the_boss_walks_under_it(player):
    battle = player.open("defense", sandbox=True).game.battle
    send(player, "place enemy goblin_king 1")
    (boss,), lane = battle.bosses, battle.field.lanes[0]
    banner, camera = player.screen.field.effects.phase_banner, player.screen.ground.camera
    row = next(iter(battle.tables.enemies["goblin_king"].abilities))
    banner.show(PhaseBegan("goblin_king", "abilities", row, battle.position(boss)))
    places = set()
    for travelled in range(int(lane.length)):
        battle.actors[boss].follower.travelled = travelled
        banner.update(0.01)
        figure = Area(*camera.to_page(lane.point_at(travelled)), 0, 0).centred(80, 0)
        assert not banner._shown.area.overlaps(figure.padded(top=-80, bottom=-10))
        places.add(banner._shown.area)
    assert len(places) > 1


@pytest.mark.parametrize("stage", ["pass", "lake"])
def test_cast_buttons_keep_off_the_gatehouses_and_the_undo(player, stage):
    for cleared in ("fields", "pass", "grove"):
        player.window.records.record("defense", f"stars/{cleared}/normal", 1)
    lanes = player.open("defense", stage=stage, sandbox=True).game.battle.field.lanes
    ends = [player.screen.ground.camera.to_page(lane.point_at(lane.length)) for lane in lanes]
    gates = [Area(x, y - 76, 110, 100) for x, y in ends]
    send(player, "place unit cannon 9", "sell 9")
    for slot, mythic in enumerate(("phoenix", "azure_dragon", "white_tiger")):
        send(player, f"place unit {mythic} {slot}")
        player.frame()
        areas = [button.area for name, button in player.buttons.items() if "cast" in name]
        obstacles = [*gates, player.buttons["unsell"].area]
        assert len(areas) > slot and not any(a.overlaps(b) for a in areas for b in obstacles)
        assert not any(a.overlaps(b) for a, b in combinations(areas, 2))
    assert len(areas) >= 4
    below_moves = CastColumn(player.screen.ground, 4, has_moves=True).cells(4, has_pages=True)
    assert len(below_moves) == 5 and not any(a.overlaps(b) for a in below_moves for b in gates)
