import pytest

from game.modes.rpg.sim import story
from tests.support.mod_files import write_files
from tests.support.sheets import CLIPS, SHEET, encoded, grid, number_of, tile


def test_a_thrown_skill_is_used_from_where_its_hero_stands(player):
    strides = {}
    for skill in ("attack", "nettle_dart"):
        player.open("rpg", encounter="royal_guard")
        player.click(f"skill {skill}")
        player.press("4")
        strides[skill] = max(each.lunge for each in player.screen._playback.battlers.values())
    assert strides["attack"] > 500 and strides["nettle_dart"] < 100


def test_a_line_comes_in_until_a_key_completes_it_and_the_elder_moves_the_goal_on(player):
    match = player.open("rpg", ["skip"])
    assert "Speak to the elder, then take the east road." in player.words
    story.start_dialogue(match.game.adventure, "elder")
    first, second = (
        player.window.texts.name(s.text) for s in player.screen.tables.dialogues["elder"].lines[:2]
    )
    player.frame()
    assert first not in player.words and any(
        first.startswith(text) for text in player.words if text
    )
    player.press("ENTER")
    assert first in player.words and match.history == ["skip"]
    player.window.change_settings(reduced_motion=True)
    player.press("ENTER")
    player.window.change_settings(reduced_motion=False)
    assert second in player.words
    player.press("X")
    assert "Get ready, then take the east road." in player.words


def test_the_sprites_of_effects_and_numbers_are_removed_when_they_end(player):
    player.open("rpg", encounter="royal_guard")
    scene = player.screen._playback.scene
    player.click("skill nettle_dart")
    player.press("1")
    player.until(lambda: len(scene["effects"]) and len(scene["numbers"]), seconds=0.1)
    player.until(lambda: not len(scene["effects"]) and not len(scene["numbers"]))


def test_a_hero_with_a_sheet_plays_its_clips_in_battle_and_on_the_map(player, tmp_path):
    write_files(tmp_path, {"robot.png": grid()})
    player.use_mod(tmp_path, heroes=f"arin: {{sprite: {SHEET}}}")
    player.open("rpg", encounter="royal_guard")
    hero = next(iter(player.screen._playback.battlers.values()))

    def film(start):
        for step in range(12):
            hero.animate(start + step / 10, False, False)
            yield number_of(hero._sprites[1].texture)

    hero.act(10, True, None)
    assert list(film(10.01))[:6] == [5, 5, 6, 6, 7, 8] and set(film(12)) == {0, 1}
    hero.hit_at = 20
    assert next(film(20)) == 9
    hero.down, hero.fell_at = True, 30
    assert list(film(30)) == [10] + [11] * 11

    player.open("rpg", ["skip"])
    view, shown = player.screen._view, []
    view.party.step_to((view.party.trail[0][0] + 1, view.party.trail[0][1]))
    for _ in range(2):
        view._animate_actors()
        shown.append(number_of(view._heroes[0]._body.texture))
        view.party.update(1)
    assert shown[0] in CLIPS["walk"] and shown[1] in CLIPS["idle"]


def test_a_sheets_scale_enlarges_a_hero_and_keeps_its_feet_in_place(player, tmp_path):
    write_files(tmp_path, {"robot.png": grid()})
    scaled = SHEET.replace("{", "{scale: 1.5, ", 1)
    player.use_mod(tmp_path, heroes=f"arin: {{sprite: {scaled}}}\ndori: {{sprite: {SHEET}}}")
    player.open("rpg", encounter="royal_guard")
    large, plain, *_ = player.screen._playback.battlers.values()
    for hero, scale in ((large, 1.5), (plain, 1)):
        hero.animate(100, False, False)
        body = hero._sprites[1]
        assert (abs(body.width), abs(body.height)) == pytest.approx((132 * scale, 176 * scale))
        assert abs(body.center_y) + 0.43 * abs(body.height) == pytest.approx(hero.feet[1])
        assert hero.feet[1] - hero.head == pytest.approx(0.93 * 176 * scale)
    player.open("rpg", ["skip"])
    player.screen._view._animate_actors()
    large, plain = (each._body for each in player.screen._view._heroes[:2])
    assert large.height == pytest.approx(1.5 * plain.height)


def test_a_fallen_hero_stops_smiling_unless_a_mod_has_redrawn_it(player, tmp_path):
    write_files(tmp_path, {"sprites/rpg/heroes/mudang.png": encoded(tile(3))})
    player.use_mod(tmp_path)
    player.open("rpg", encounter="royal_guard")
    arin, dori, *_ = player.screen._playback.battlers.values()
    for hero in (arin, dori):
        hero.down = True
        hero.animate(100, False, False)
    fallen = player.window.page_canvas.textures.picture("sprites/rpg/heroes/hero_fallen.png", 176)
    assert arin._sprites[1].texture is fallen and number_of(dori._sprites[1].texture) == 3
