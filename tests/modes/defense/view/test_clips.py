"""Units and enemies play a sheet's clips, in time with the battle."""

from itertools import groupby

import pytest

from game.engine.content.sprites.schema import Sheet
from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.gui import Layer
from game.engine.gui.results.ceremony import Ceremony
from tests.support.mod_files import write_files
from tests.support.sheets import CLIPS, SHEET, encoded, grid, number_of, tile

UNGUARDED = "fields: {abilities: {wall_guard: null}}"


def runs(numbers):
    return [number for number, _ in groupby(numbers)]


@pytest.fixture
def watch(player, tmp_path, monkeypatch):
    """Starts a sandbox. It returns what gives the frames of the next while, and their events."""
    write_files(tmp_path, {"robot.png": grid()})
    robot = f"robot: {{extends: imp, name: R, health: 1000, speed: 2, damage: 1, sprite: {SHEET}}}"
    archer = f"archer: {{damage: 1, range: 30, cooldown: 2, sprite: {SHEET}}}"
    player.use_mod(tmp_path, units=archer, enemies=robot, stages=UNGUARDED)
    player.open("defense", sandbox=True)
    field, put = player.screen.field, []
    monkeypatch.setattr(SpriteBatch, "put", lambda _, texture, *rest, **more: put.append(texture))
    events, show = [], field.effects.show
    monkeypatch.setattr(field.effects, "show", lambda event: (events.append(event), show(event)))
    batch = SpriteBatch(field.ground.canvas)

    def film(seconds, *commands):
        for command in commands:
            assert player.screen.controls.send(command), command
        player.screen.controls.pacer.paused = False
        for _ in range(round(seconds / 0.05)):
            put.clear(), events.clear()
            player.frame(0.05)
            field._defenders.aim()
            field._defenders.refresh(field.idle_time(), None)
            field._enemies.paint(batch, batch, [1e9], 0, field.idle_time())
            field.effects.particles.corpses.paint(batch)
            units = [number_of(figure.body.texture) for figure in field._defenders._figures]
            enemies = [number for number in map(number_of, put) if number is not None]
            yield [*units, None][0], [*enemies, None][0], {type(each).__name__ for each in events}

    return lambda *given: list(film(*given))


def test_sheets_on_the_field_and_on_cards(player, tmp_path, watch):
    """One battle serves them all, since it takes most of the time."""
    check_a_unit_attacks_while_its_enemy_walks_is_hurt_and_dies(player, watch)
    check_a_blow_at_the_wall_falls_on_the_middle_frame(player, watch)
    check_a_reload_repaints_a_sheet_or_reports_it(player, tmp_path, watch)
    check_pictures_fit_their_cards(player, tmp_path)
    check_wide_and_tall_figures_stand_on_the_ground_of_a_result(player)


def check_a_unit_attacks_while_its_enemy_walks_is_hurt_and_dies(player, watch):
    assert {unit for unit, _, _ in watch(0.5, "place unit archer 0")} == set(CLIPS["idle"])
    film = watch(3, "place enemy robot")
    shot = max(index for index, (*_, events) in enumerate(film) if "ShotFired" in events)
    assert film[shot][0] == 7
    assert runs(unit for unit, _, _ in film[shot - 5 :] if unit > 1) == CLIPS["attack"]
    assert {enemy for _, enemy, _ in film} == {*CLIPS["walk"], *CLIPS["hurt"]}
    assert next(enemy for _, enemy, events in film if "ShotLanded" in events) == 9
    (robot,) = (each for each in player.screen.controls.battle.actors.values() if each.enemy)
    robot.health.current = 0.1
    assert runs(enemy for _, enemy, _ in watch(3))[-3:] == [*CLIPS["die"], None]


def check_a_blow_at_the_wall_falls_on_the_middle_frame(player, watch):
    length = player.screen.controls.battle.field.lanes[0].length
    film = watch(2.5, "remove unit 0", f"place enemy robot {length - 0.2:.1f}")
    blows = [index for index, (*_, events) in enumerate(film) if "WallStruck" in events]
    assert [film[index][1] for index in blows] == [7, 7]
    between = runs(enemy for _, enemy, _ in film[blows[0] : blows[1] + 1])
    assert between[:2] + between[-3:] == [7, 8, 5, 6, 7] and set(between[2:-3]) == {0, 1}


def check_a_reload_repaints_a_sheet_or_reports_it(player, tmp_path, watch):
    def save(picture):
        write_files(tmp_path, {"robot.png": picture})
        player.window.reloader._reload(player.screen, player.screen.match, {tmp_path / "robot.png"})

    watch(0.05, "place unit archer 0")
    save(encoded(tile(20, (48, 48))))
    field = player.screen.field
    field._defenders.refresh(0, None)
    assert number_of(field._defenders._figures[0].body.texture) == 20
    save(grid(4, 2))
    assert "has frames 0 to 7" in player.window.reloader.error


def check_pictures_fit_their_cards(player, tmp_path):
    canvas, sizes = (
        player.window.page_canvas,
        {(130, 30): (65, 15), (10, 50): (13, 65), (1001, 10): (65, 1)},
    )
    files = {f"{size[0]}.png": encoded(tile(1, size)) for size in sizes}
    player.window.use_mods([write_files(tmp_path / "cards", files)])
    for name, shown in zip(files, sizes.values(), strict=True):
        sprite = Layer(canvas).picture(name, (100, 100), 65)
        assert [side / canvas.fit.scale for side in sprite.size] == pytest.approx(shown, abs=1)
    with_portrait = Sheet.model_validate({"file": "130.png", "portrait": "10.png"})
    sprite = Layer(canvas).picture(with_portrait, (100, 100), 65)
    assert [side / canvas.fit.scale for side in sprite.size] == pytest.approx((13, 65), abs=1)


def check_wide_and_tall_figures_stand_on_the_ground_of_a_result(player):
    layer = Layer(player.window.page_canvas)
    Ceremony(layer, lambda: 9, is_won=False).parade((300, 300), ["130.png", "10.png"], 130)
    _, tall, _, wide = layer._sprites  # each after its shadow
    assert wide.center_y - wide.height / 2 == pytest.approx(tall.center_y - tall.height / 2, abs=1)
