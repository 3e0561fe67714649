from game.modes.rpg.sim import story
from tests.support.mod_files import write_files
from tests.support.sheets import CLIPS, SHEET, grid, number_of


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
