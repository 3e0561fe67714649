"""The shipped campaign, played by commands and by the bots."""

import json
import random
from itertools import takewhile

import pytest

from game.engine.mode.options import OptionError
from game.engine.sim.match import Match
from game.engine.storage.saves import load_match
from game.modes.rpg.mode import MODE
from game.modes.rpg.sim.events import Acted, Hurt, RoundBegan
from tests.support.commands import madang_here, run_apart, write_mod
from tests.support.paths import STORED
from tests.support.rpg import (
    TEXTS,
    campaign_at,
    play_until,
    refusal,
    send,
    shipped,
    through_json,
)

SECOND_ANSWERS = {"axe_lie", "axe_forgiven", "pup_robbed", "pup_robbed_ending"}


def last_foes(match):
    seen = play_until(match, lambda seen: seen["encounter"] == "shadow_king")
    return [monster["id"] for monster in seen["monsters"]]


def phase(name):
    return lambda seen: seen["phase"] == name


def test_planner_walks_from_the_opening_to_the_ending_and_misses_nothing():
    match, tables = Match.start(shipped(), 1), shipped().scenario.tables
    assert match.game.observe()["speech"]["dialogue"] == "opening"
    assert last_foes(match) == ["shadow_king"]
    play_until(match, lambda seen: seen["speech"] and seen["speech"]["dialogue"] == "ending")
    seen, state = play_until(match, lambda seen: seen["over"]), match.game.adventure.state
    assert seen["won"] and len(seen["heroes"]) == 3
    assert not {"retry", "return", "flee"} & set(match.history)
    assert state.visited == list(tables.areas)
    assert set(tables.dialogues) - set(state.heard) == SECOND_ANSWERS
    assert [quest["done"] for quest in seen["quests"].values()] == [True] * 4
    assert state.heard[-2:] == ["ending", "pup_spared_ending"]
    replies = run_apart("rpg", match.history, "--seed", 1)
    assert all(reply["ok"] for reply in replies)
    assert replies[-1]["state"] == {"seed": 1, **through_json(seen)}


def test_planner_finishes_by_the_other_answers_against_other_foes_to_another_ending():
    match = Match.start(MODE.load(answers="axe_lie, pup_robbed")[0], 1)
    assert last_foes(match) == ["fire_dog", "shadow_king", "fire_dog"]
    seen = play_until(match, lambda seen: seen["over"])
    assert seen["won"] and "retry" not in match.history and {*seen["heard"]} > SECOND_ANSWERS
    assert seen["heard"][-2:] == ["ending", "pup_robbed_ending"]
    assert [quest["done"] for quest in seen["quests"].values()] == [True] * 4
    wrong = madang_here("simulate", "rpg", "--answers", "pup_robed")
    assert wrong.returncode == 2 and "did you mean 'pup_robbed'" in wrong.stderr


def test_choices_matter():
    def simulate(bot, games):
        options = "--bot", bot, "--games", games, "--json", "--workers", 1
        return json.loads(madang_here("simulate", "rpg", *options).stdout)

    assert simulate("planner", 10)["win_rate"] >= 0.8
    casual = simulate("casual", 20)
    assert casual["win_rate"] <= 0.2
    assert sum(casual["lost_to"].values()) == 20 - casual["wins"]


def test_the_content_is_all_there_and_all_used():
    scenario = shipped().scenario
    tables, things = (
        scenario.tables,
        [t for each in scenario.terrains.values() for t in each.objects],
    )
    placed = {thing.id for thing in things if thing.kind == "encounter"}
    placed |= {dialogue.battle for dialogue in tables.dialogues.values() if dialogue.battle}
    assert placed | {"classic"} == set(tables.encounters)
    met = {kind for key in placed for kind in tables.encounters[key].monsters}
    learnt = {skill for kind in tables.full_party for skill in tables.heroes[kind].skills}
    assert len(met) >= 12 and len(learnt - {"attack", "magic", "guard"}) >= 12
    got = {ware for shop in tables.shops.values() for ware in shop.wares}
    got |= {item for dialogue in tables.dialogues.values() for item in dialogue.items}
    assert got | {t.id for t in things if t.kind == "chest" and t.id} == set(tables.items)


def test_shopping_equipping_and_their_refusals():
    match = Match.start(shipped(), 1)
    assert "somebody speaks" in refusal(match, "up")
    send(match, "skip")
    assert refusal(match, "go 25 7") == "You can't go on without this: The Last Ember."
    assert refusal(match, "go 0 0") == "There is no way there."
    assert refusal(match, "item tea 1") == "The bag holds no Barley Tea."
    assert refusal(match, "item rice_cake 1") == "That would do no good now."
    assert refusal(match, "skill guard") == "That only works in battle."
    seen = send(match, "go 12 5", "skip", "go 12 5", "skip", "go 20 5")
    assert (seen["bag"]["last_ember"], seen["gold"]) == (1, 70)
    assert "can't be sold" in refusal(match, "sell last_ember")
    assert "did you mean 'iron_sword'" in refusal(match, "buy iron_swor")
    assert send(match, "buy iron_sword", "buy brass_bells")["gold"] == 0
    assert refusal(match, "buy rice_cake") == "That costs 10 gold, and you have 0."
    assert refusal(match, "equip iron_sword 2") == "Dori can't wear Iron Sword."
    assert "no hero '3'" in refusal(match, "equip iron_sword 3")
    assert send(match, "equip iron_sword 1")["heroes"][0]["attack"] == 17
    seen = send(match, "unequip weapon 1", "sell iron_sword")
    assert (seen["heroes"][0]["attack"], seen["gold"]) == (14, 17)


def test_fleeing_leaves_the_monsters_whole_and_no_boss_allows_it():
    match = campaign_at(phase("battle"))
    before = match.game.observe()
    seen = send(match, "skill ember_edge 2", "flee")
    assert (seen["phase"], seen["xp"], seen["heroes"][0]["mp"]) == ("explore", 0, 8)
    again = send(match, "right")
    assert [m["hp"] for m in again["monsters"]] == [m["hp"] for m in before["monsters"]]
    play_until(match, lambda seen: seen["encounter"] == "old_tiger")
    assert refusal(match, "flee") == "There is no fleeing from a boss."


def test_a_defeat_can_be_retried_or_end_at_the_inn():
    match = campaign_at(lambda seen: seen["encounter"] == "old_tiger")
    before = match.game.observe()
    assert send(match, "item rice_cake 1")["bag"] != before["bag"]
    lost = play_until(match, phase("defeat"), "casual")
    assert (lost["over"], lost["legal"]) == (False, ["retry", "return"])
    again = send(match, "retry")
    assert all(again[key] == before[key] for key in ("heroes", "bag", "round", "gold"))
    play_until(match, phase("defeat"), "casual")
    woken = send(match, "return")
    assert all(hero["hp"] == hero["max_hp"] for hero in woken["heroes"])
    assert next(thing for thing in woken["things"] if thing["kind"] == "inn")["steps"] == 1
    assert any(thing["id"] == "old_tiger" for thing in woken["things"])


def test_a_fallen_hero_takes_only_a_revival():
    match = Match.start(shipped(), 1)
    play_until(match, lambda seen: "revive" in seen["bag"] and seen["encounter"] == "winter_hag")
    assert refusal(match, "item revive 1") == "Arin has not fallen."
    seen = play_until(match, lambda seen: not all(h["hp"] for h in seen["heroes"]), "casual")
    number, hero = next((n, h) for n, h in enumerate(seen["heroes"], 1) if not h["hp"])
    assert "already out" in refusal(match, f"item ginseng {number}")
    events = match.send(f"item revive {number}")
    assert events[1].amount == round(0.6 * hero["max_hp"])


@pytest.mark.parametrize("seed", [2, 3])
def test_random_play_keeps_every_invariant(seed):
    """Previews and intents come true, legal is legal, and a restored game goes on alike."""
    rules, rng = shipped(), random.Random(seed)
    reopened = MODE.reopen(through_json(rules.setup()))
    game, bot, phases = rules.new(seed), MODE.ai.bots["planner"](rules), set()
    for _ in range(700):
        seen, copy = game.observe(), reopened.restore(through_json(game.snapshot()))
        if seen["over"]:
            break
        phases.add(seen["phase"])
        assert not any(map(game.check, seen["legal"]))
        if reason := game.check(rng.choice(seen["legal"]) + rng.choice([" 9", " -1", "x", " ²"])):
            assert TEXTS.say(reason)
        command = rng.choice(seen["legal"]) if rng.random() < 0.2 else bot(seen)
        events = game.apply(command)
        assert copy.apply(command) == events
        assert copy.snapshot() == game.snapshot()
        if command in seen["previews"]:
            promised = [o["damage"] for o in seen["previews"][command]["outcomes"] if o["damage"]]
            dealt = [e.amount for e in events if isinstance(e, Hurt) and e.amount]
            assert dealt[: len(promised)] == promised
        this_round = takewhile(lambda event: not isinstance(event, RoundBegan), events)
        for acted in (event for event in this_round if isinstance(event, Acted)):
            fighter = game.adventure.fighter(acted.fighter)
            if fighter.side == "monsters" and seen["monsters"]:
                assert seen["monsters"][fighter.number - 1]["intent"]["skill"] == acted.id
        assert all(
            0 <= h["hp"] <= h["max_hp"] and 0 <= h["mp"] <= h["max_mp"] for h in seen["heroes"]
        )
        assert seen["gold"] >= 0 and all(count > 0 for count in seen["bag"].values())
    assert phases >= {"talk", "explore", "shop", "inn", "battle", "victory"}


def test_changed_tables_reach_a_battle_under_way(tmp_path):
    match = campaign_at(phase("battle"))
    send(match, "skill ember_edge 2")
    wounded = match.game.observe()["monsters"][1]["hp"]

    def carried(name, **tables):
        rules = MODE.load(mods=[write_mod(tmp_path / name, **tables)])[0]
        return MODE.carry_over(match.game, rules).observe()

    seen = carried(
        "tough", monsters="goblin_robber: {hp: {multiply: 2}}", heroes="arin: {attack: 90}"
    )
    assert (seen["monsters"][1]["hp"], seen["heroes"][0]["attack"]) == (2 * wounded, 93)
    with pytest.raises(OptionError, match="still needs 'dori' in heroes"):
        campaign = match.rules.scenario.model_copy(deep=True)
        del campaign.tables.heroes["dori"]
        MODE.carry_over(match.game, type(match.rules)(campaign))


def test_the_stored_save_still_opens_and_can_be_finished():
    match = load_match(STORED / "rpg-save-1.json", "rpg", MODE.reopen)
    expected = json.loads((STORED / "rpg-save-1.state.json").read_text("utf-8"))
    seen = through_json(match.game.observe())
    assert {key: seen[key] for key in expected} == expected
    assert play_until(match, phase("victory"))["xp"] > expected["xp"]
