from game.engine.sim.match import Match
from game.engine.system import today


def test_the_daily_challenge_keeps_its_best_and_unlocks_nothing(player):
    player.start("defense")
    player.click("daily")
    player.check_help_and_back("StageScreen")
    player.click("daily", "take_up")
    match = player.screen.match
    day = match.rules.scenario.daily
    assert day <= today() and match.seed == int(day.replace("-", ""))
    player.screen.controls.send("wait 600")
    player.until(lambda: player.shown == "ResultDialog")
    assert {"retry", "share"} <= set(player.buttons) and "again" not in player.buttons
    records = player.window.records.of("defense")
    assert records[f"daily/{day}"] == match.game.battle.state.wave > 0
    assert not [name for name in records if name.startswith(("stars", "endless"))]
    player.check_help_and_back("StageScreen")


def win(player):
    controls = player.screen.controls
    controls.battle.state.wave = len(controls.battle.scenario.stage.waves)
    controls.send("wait 1")
    player.until(lambda: player.shown == "ResultDialog")
    assert player.screen.match.game.won


def test_a_locked_stage_gives_its_stars_to_a_save_but_not_to_a_code_or_its_retry(player):
    mode = player.window.games["defense"].mode
    shared = Match.start(mode.load(stage="lake")[0], 1)
    shared.counts = False
    player.resume(shared)
    for _ in range(2):
        win(player)
        assert "stars/lake/normal" not in player.window.records.of("defense")
        assert "next" not in player.buttons and any(
            "sets no record" in text for text in player.words
        )
        player.click("retry")
    player.open("defense", ["draw"], stage="lake")
    win(player)
    assert player.window.records.of("defense")["stars/lake/normal"] == 3


def test_a_result_says_what_the_next_star_needs_and_esc_leaves_only_its_details(player):
    battle = player.open("defense").game.battle
    battle.state.lowest_wall = round(battle.economy.stars[0] * battle.scenario.stage.wall)
    win(player)
    advice = f"For the next star, never let the wall fall below {battle.economy.stars[1]:.0%}."
    player.click("details")
    assert advice not in player.words
    player.press("ESCAPE")
    assert advice in player.words
