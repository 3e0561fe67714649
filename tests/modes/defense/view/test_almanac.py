from game.modes.defense.view.dialogs.almanac import Almanac
from tests.support.commands import write_mod


def test_the_almanac_lists_everything_and_pages_through_five_thousand_units(player):
    tables = player.open("defense").rules.scenario.tables
    player.press("A")
    for part in ("units", "enemies", "recipes", "families"):
        player.click(part)
        listed = {name[6:] for name in player.buttons if name.startswith("entry ")}
        assert listed == set(getattr(tables, part))
    groups = [group for stage in tables.stages.values() for wave in stage.waves for group in wave]
    player.click("elites")
    listed = {name[6:] for name in player.buttons if name.startswith("entry ")}
    assert listed == {group.elite for group in groups} - {None}
    player.click(next(name for name in player.buttons if name.startswith("bearers ")))
    assert player.screen.top.selected.id in {group.enemy for group in groups if group.elite}
    player.click("entry fox_double")
    assert "Brought by Doubles (Gumiho)" in player.words
    player.click("entry gold_pig")
    assert any(word.startswith("Brought by Bounty (Fox Grove") for word in player.words)
    player.click("units", "entry cannon", "partners snow_child", "family sky", "members shaman")
    assert player.screen.top.selected == ("units", "shaman")
    assert not [name for name in player.buttons if name.startswith("partners ")]
    units = tables.units | {f"u{n}": tables.units["phoenix"] for n in range(5000)}
    player.screen.dialogs.open(
        Almanac(player.screen.dialogs, type(tables)(**{**vars(tables), "units": units}))
    )
    player.press("PAGEUP")
    player.click("entry u4999", "turn +10")
    assert (player.screen.top.selected.id, "entry u250" in player.buttons) == ("u4999", True)


def test_the_almanac_follows_a_mod_and_its_edits(player, tmp_path):
    few = "".join(
        f"{stage}: {{remove: true}}\n" for stage in ("pass", "grove", "lake", "underworld")
    )
    player.use_mod(tmp_path / "mod", enemies="yeti: {extends: imp, name: Yeti}", stages=few)
    player.start("defense")
    tip = [line.text for line in player.buttons["stage elites"].tooltip()]
    assert any(text.startswith("Windborne") for text in tip)
    player.click("almanac", "enemies", "entry yeti")
    write_mod(tmp_path / "mod", enemies="yeti: {extends: imp}\nelk: {extends: imp}")
    player.until(lambda: "entry elk" in player.buttons, 0)
    assert player.screen.top.selected == ("enemies", "yeti")
    player.click("recipes", "entry hwacha", "made_from cannon")
    assert player.screen.top.selected == ("units", "cannon")
