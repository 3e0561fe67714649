"""Any ability or buff is put into words, in both languages."""

from string import Formatter

import pytest
import yaml

from game.engine.content.formulas import MATH_FUNCTIONS, Kind
from game.engine.content.texts import load_texts, read_templates
from game.modes.defense.sim import army
from game.modes.defense.sim.abilities.actions.action import Action
from game.modes.defense.sim.abilities.actions.steps import Step
from game.modes.defense.sim.abilities.search import SORTS
from game.modes.defense.sim.abilities.triggers import TRIGGERS
from game.modes.defense.sim.abilities.vocabulary import ATTRIBUTES, FUNCTIONS, LOCAL_WORDS, WORDS
from game.modes.defense.sim.stats import STATS
from game.modes.defense.view.describe import Describer
from game.modes.defense.view.descriptions.abilities import OnField
from tests.modes.defense.sim.abilities.test_random_rules import SEEDS, load_what_passes
from tests.support.commands import madang_here, write_mod
from tests.support.defense import Yard, yard_rules
from tests.support.random_rules import ACTIONS, RandomRules

TEXTS = {language: load_texts(language) for language in ("en", "ko")}

# Each is a row without its name, and then what it says in English and in Korean.
SAID = [
    (
        """rules:
          - when: wave
            do: [{cleanse: {hostile: true}}, {recharge: {ability: stun, seconds: 2}}]""",
        "When a wave starts: loses all buffs (only those from the other side); shortens its "
        "cooldowns by 2 s (only Stun)",
        "웨이브가 시작될 때: 모든 효과 해제(상대편이 건 것만), 재사용 대기 시간 2초 단축(기절만)",
    ),
    (
        """params: {below: 0.2}
        rules:
          - when: hit
            if: target.health < below * target.max_health and not target.boss
            do: [kill, {show: {effect: claw}}]""",
        "On hit, if the target's health is below 20% of its full health and it is no boss: "
        "kills it",
        "명중 시, 대상의 체력이 최대 체력의 20% 미만이고 보스가 아니면: 대상을 즉시 처치",
    ),
    (
        "rules: [{when: kill, do: [{buff: {id: rage, to: self, seconds: 2 * 5, strength: 0.1}}]}]",
        "On a kill: gains Rage for 10 s|Rage · +10% damage for each stack, up to 5",
        "처치 시: 10초 동안 분노 획득|분노 · 중첩마다 공격력 +10% (최대 5중첩)",
    ),
    (
        """rules:
          - when: death
            of: enemies
            chance: 0.25
            cooldown: 3
            to: {side: enemies, around: target, radius: 1, if: other.flying, sort: weak, limit: 2}
            do: [{damage: {amount: 5, type: pure}}, {push: {tiles: -1}}]""",
        "When an enemy dies, with a chance of 25%, at most every 3 s: deals 5 pure damage to each "
        "enemy within 1 tile of it that flies (the 2 weakest); moves it forward 1 tile",
        "적이 죽을 때, 25% 확률로, 3초에 한 번까지: 그 적 주변 1칸 안의 날고 있는 적 중 체력이 "
        "가장 적은 2기에게 고정 피해 5, 그 적을 1칸 앞으로 보냄",
    ),
    (
        """params: {mode: {choices: [far, hard], default: far}}
        modifiers:
          - {stat: damage, times: 2, if: mode == 'hard'}
          - stat: range
            plus: 1
            if: mode == 'far'
            to: {side: units, radius: 1.5, if: other != self and other.tier >= 'rare'}""",
        "Each other unit within 1.5 tiles whose tier is at least Rare: +1 range",
        "1.5칸 안의 등급이 희귀 이상인 다른 유닛 모두에게 사거리 +1",
    ),
    (
        """modifiers:
          - stat: attack_speed
            times: 1 - wave / 50
            if: not (gold > 100 or stacks(self, 'rage') == 0)""",
        "-2% attack speed for each wave so far while the gold in hand is at most 100 and it has "
        "Rage",
        "가진 골드가 100 이하이고 분노 상태인 동안 웨이브마다 공격 속도 -2%",
    ),
    (
        """rules:
          - when: wave
            nth: 3
            do: [{one_of: [{weight: 3, do: [{gold: {amount: 10}}]}, {do: [token, draw]}]}]""",
        "When a wave starts, once every 3 times: at random, earns 10 gold (75%) or "
        "(earns a token; draws a unit for free) (25%)",
        "웨이브가 시작될 때, 3번에 한 번: 무작위로 10골드 획득(75%) 또는 "
        "(선택권 획득, 유닛 하나를 무료로 뽑음)(25%)",
    ),
    (
        """params: {share: 0.125, pet: {table: units, default: archer}, n: 2}
        text: {en: "{n} {pet}s, {share:.1%}", ko: "{pet:과/와} {n}기, {share:.1%}"}
        rules: [{when: wave, do: [token]}]""",
        "2 Archers, 12.5%",
        "궁수와 2기, 12.5%",
    ),
    (
        "rules: [{when: hit, do: [{buff: {id: shell}}]}]",
        "On hit: puts Shell on the target|Shell · Just before it takes damage: cancels the damage "
        "(pure damage is never lowered)|Stacks up to 3 times",
        "명중 시: 대상에게 껍질 부여|껍질 · 피해를 받기 직전: 피해를 없앰(고정 피해는 줄지 않음)|"
        "최대 3중첩",
    ),
    (
        "rules: [{when: cast, price: 30, do: [{draw: {tier: 2}}]}]",
        "When cast, for 30 gold: draws a unit of the tier Rare",
        "사용하면, 30골드를 내고: 희귀 등급의 유닛 하나를 뽑음",
    ),
    (
        "rules: [{when: kill, if: target.elite, do: [{draw: {tier: self.tier + 1}}]}]",
        "On a kill, if the target is an elite: draws a unit of the tier (this unit's tier + 1)",
        "처치 시, 대상이 정예이면: (자신의 등급 + 1) 등급의 유닛 하나를 뽑음",
    ),
    (
        "rules: [{when: hurt, below: 0.25, do: [token]}]",
        "When its health first falls to 25%: earns a token",
        "체력이 처음으로 25% 이하가 되면: 선택권 획득",
    ),
]
ABILITIES = """
greed: {name: Greed, modifiers: [{stat: damage, times: 1 + gold / 1000 + count_enemies() / 10}]}
scald: {extends: burn, name: Scald}
anger: {name: Anger, rules: [{when: spawn, do: [{buff: {id: rage, stacks: 3, seconds: 9}}]}]}
soften:
  name: Soften
  modifiers:
    - {stat: max_health, times: 2, to: {side: enemies}}
    - {stat: armour, plus: -0.2, to: {side: enemies}}
    - {stat: bounty, plus: 7, to: {side: enemies}}
    - {stat: targets, plus: 2}
    - {stat: sell_price, plus: 100}
"""
BUFFS = """
rage:
  name: {en: Rage, ko: 분노}
  max_stacks: 5
  modifiers: [{stat: damage, times: 1 + strength}]
shell:
  name: {en: Shell, ko: 껍질}
  max_stacks: 3
  rules: [{when: incoming, do: [{adjust: {amount: 0}}]}]
"""
UNITS = """
miser: {extends: archer, damage: 10, tags: [rich], abilities: {greed: {}, soften: {}}}
cook: {extends: archer, abilities: {anger: {}, scald: {damage: 5, seconds: 3}}}
"""


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    rows = {
        f"said{number}": {"name": "A", **yaml.safe_load(" " * 8 + row)}
        for number, (row, _, _) in enumerate(SAID)
    }
    abilities = ABILITIES + yaml.safe_dump(rows)
    return yard_rules(tmp_path_factory.mktemp("m"), abilities=abilities, buffs=BUFFS, units=UNITS)


def words(lines):
    return [line.text for line in lines]


@pytest.mark.parametrize("number", range(len(SAID)))
def test_a_row_reads_as_a_sentence(rules, number):
    for texts, expected in zip(TEXTS.values(), SAID[number][1:], strict=True):
        describe = Describer(texts, rules.scenario.tables).abilities
        assert "|".join(words(describe.all_of({f"said{number}": {}}, "units"))) == f"A · {expected}"


def needed_keys():
    yield from (f"trigger.{name}" for name in TRIGGERS)
    yield from (f"action.{name}" for name in Step.model_fields)
    yield from (f"math.{name}" for name in MATH_FUNCTIONS)
    yield from (f"stat.{name}" for name in STATS)
    sorts = [*SORTS, "nearest", "farthest", "random"]
    yield from (f"sort.{name}.{count}" for name in sorts for count in ("one", "some"))
    for name in (name for name, stat in STATS.items() if stat.is_flag):
        yield from (f"{form}.{name}" for form in ("is", "is_not", "gains", "loses"))
    sections = {"word": WORDS | LOCAL_WORDS, "attribute": ATTRIBUTES, "function": FUNCTIONS}
    for section, known in sections.items():
        for name, each in known.items():
            if each.kind is Kind.FLAG:
                yield from (f"is.{name}", f"is_not.{name}")
            elif section == "attribute" and name in STATS:
                yield f"stat.{name}"
            elif each.kind is not Kind.THING:
                yield f"{section}.{name}"
            elif name not in ("self", "other"):
                yield from (f"role.{name}", f"again.{name}")


@pytest.mark.parametrize("language", TEXTS)
def test_every_part_of_the_language_has_a_text(language):
    templates = read_templates(language, "ability")
    assert [key for key in needed_keys() if f"ability.{key}" not in templates] == []


@pytest.mark.parametrize("name", [name for name in ACTIONS if name not in ("show", "one_of")])
def test_an_actions_texts_tell_each_of_its_fields_and_name_no_other(name):
    told = set()
    for key, template in read_templates("en", "ability").items():
        _, section, *rest = key.split(".")
        if section in ("action", "variant", "detail") and rest[0] == name:
            told |= {field for _, field, _, _ in Formatter().parse(template) if field}
            told |= set(rest[1:]) if section == "detail" else set()
    fields = ACTIONS[name].model_fields.keys() - Action.model_fields.keys()
    assert told - {"to", "near", "of", "action"} == fields - {"effect"}


def test_tooltips_on_the_field_have_the_numbers_of_this_moment(rules):
    yard, describe = Yard(rules=rules), Describer(TEXTS["en"], rules.scenario.tables)
    yard.hold("miser", "cook")
    far = yard.battle.actors[yard.enemy(0, "imp")]
    yard.battle.state.gold = 400
    yard.send("wait 2")
    miser, cook = (OnField(yard.battle, army.unit_at(yard.battle, slot)) for slot in (0, 1))

    said = words(describe.unit("miser", miser))
    assert said[2] == "15 physical damage every 1 s"
    assert {"Attacks 3 enemies at once", "Tags: rich", "Sells for 108 gold"} < set(said)
    assert any(line.startswith("Greed") and line.endswith("(now +50%)") for line in said)
    assert not any("now" in line for line in words(describe.unit("miser")))

    said = words(describe.unit("cook", cook))
    assert "Rage ×3 (7 s left) · Damage ×2 for each stack, up to 5" in said  # noqa: RUF001
    assert "Burn: 40 magic a second for 3 s" in said

    row, said = far.kind.row, words(describe.enemy_on_field(OnField(yard.battle, far)))
    health = f"{2 * row.health:g}"
    assert said[1] == f"Health {health} / {health} · speed {row.speed:g} · {row.bounty + 7} gold"
    assert "Takes 20% more physical damage" in said


@pytest.mark.parametrize("seed", SEEDS[:1] if len(SEEDS) < 5 else SEEDS)
def test_random_rules_are_described_and_the_battle_stays_as_it_is(tmp_path, seed):
    rules, _ = load_what_passes(tmp_path, RandomRules(seed).tables())
    game, tables = rules.new(seed), rules.scenario.tables
    for command in ["draw"] * 5 + ["call", "wait 1"]:
        game.check(command) or game.apply(command)
    battle, said = game.battle, []
    before = game.snapshot(), battle.work.total
    for texts in TEXTS.values():
        describe = Describer(texts, tables)
        said += [line for kind in tables.units for line in describe.stats(kind, whole=True)]
        said += [line for kind in tables.enemies for line in describe.enemy(kind, whole=True)]
        said += describe.stage(rules.scenario.stage, OnField(battle, battle.player))
        for actor in battle.units.values():
            said += describe.stats(actor.kind.id, OnField(battle, actor), whole=True)
    assert any("(now " in text for text in words(said))
    assert [text for text in words(said) if not text or set(text) & set("{}\0ㄴ")] == []
    assert (game.snapshot(), battle.work.total) == before


def test_check_refuses_a_text_key_that_a_tooltip_could_not_fill(tmp_path):
    rows = {
        "{name: A, text_key: defense.ability.slwo}": "did you mean 'defense.ability.slow'?",
        "{name: A, text_key: defense.ability.slow, params: {amount: 1}}": "no param 'seconds'",
        "{name: A, text_key: defense.ability.slow, params: {amount: a, seconds: 1}}": "no number",
    }
    abilities = "".join(f"row{number}: {row}\n" for number, row in enumerate(rows))
    done = madang_here("check", write_mod(tmp_path / "mod", abilities=abilities))
    errors = [line for line in done.stderr.splitlines() if "abilities.yaml" in line]
    for number, (error, fix) in enumerate(zip(errors, rows.values(), strict=True), 1):
        assert f"abilities.yaml:{number}:27: " in error and fix in error
