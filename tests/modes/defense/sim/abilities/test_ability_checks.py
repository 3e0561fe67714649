"""`madang check` on rules. In each row, `@` stands before the letter that the error points at."""

import pytest

from tests.support.commands import madang_here, write_mod


def rule(text):
    return f"{{name: A, params: {{below: 1}}, rules: [{{{text}}}]}}"


def action(text, when="hit"):
    return rule(f"when: {when}, do: [{{{text}}}]")


def modifier(text):
    return f"{{name: A, modifiers: [{text}]}}"


# The grammar is checked first, and what the names mean only when the grammar is right.
GRAMMAR = {
    rule("when: @hitt, do: [kill]"): "there is no trigger 'hitt'; did you mean 'hit'?",
    action("@kil: {}"): "did you mean 'kill'?",
    action("damage: {amount: min(1, @2)}"): "put a formula that has a comma in quotes",
    action("damage: {amount: @true}"): "this must be a number; write one, or a formula",
    action("damage: {amount: 1}, @to: self"): "indent it under the field that it is for",
    action("damage: {amount: 1, to: @enemies}"): "write {side: enemies}",
    action("buff: {id: slowed, @duration: 3}"): "did you mean 'seconds'?",
    action("show: {sound: @sounds/zapp.wav}"): "did you mean 'sounds/zap.wav'?",
    action("@spawn: {count: 2}"): "write either 'enemy' or 'unit'",
    rule("when: hit, do: [@{kill: {}, token: {}}]"): "each entry of 'do' is one action",
    "{name: A, rules: [@{when: timer, do: [kill]}]}": "add 'every: 1'",
    "{name: A, rules: [@{when: hit, every: 1, do: [kill]}]}": "only 'when: timer' takes 'every'",
    "{name: A, rules: [@{when: hurt, of: units, do: [kill]}]}": "can't be 'of: units'",
    "{name: A, @when: hit}": "put it in an entry of 'rules:'",
    "{name: A, params: {@self: 1}}": "means something else in a formula",
    "{name: A, params: {@n: {default: 3, max: 2}}}": "outside its own limits",
    modifier("{stat: @dmg, times: 2}"): "there is no stat 'dmg'; did you mean 'damage'?",
    rule("when: @tick, do: [kill]"): "did you mean 'timer'?",
    modifier("{stat: @move_speed, times: 2}"): "did you mean 'speed'?",
    rule("when: hit, do: [@{wait: {seconds: 1}}]"): "did you mean 'after'?",
    rule("when: hit, @condition: true, do: [kill]"): "did you mean 'if'?",
    action("kill: {@target: self}"): "did you mean 'to'?",
    action("kill: {to: @all}"): "write {side: enemies}",
    "{name: A, rules: [@{when: hit, radius: 3, do: [kill]}]}": "'if: distance(self, target) <= 2'",
    rule("when: @[hit, kill], do: [kill]"): "write a rule for each",
    "{name: A, rules: [@{when: hit, every: 3, do: [kill]}]}": "for every Nth time, write 'nth'",
    "{name: A, rules: [@{when: hit, do: [kill], else: [token]}]}": "write a second rule",
    rule("when: hit, do: [@{slow: {amount: 0.3, seconds: 1}}]"): "what lasts is a buff",
    rule("when: hit, do: [@{slow: {amount: 0.3}}]"): "what lasts is a buff",
    action("@buf: {id: slowed, seconds: 1}"): "did you mean 'buff'?",
    action("@spawn: {id: imp}"): "write 'enemy' or 'unit' in its place",
    action("@kill: {chance: 0.5}"): "write 'if: random < 0.5'",
    modifier("@{stat: damage, times: 2, seconds: 3}"): "put the modifier in a buff",
    modifier("@{stat: damage}"): "add 'plus', 'times' or 'base'",
}
MEANING = {
    rule("when: hit, if: target.@helth < 3, do: [kill]"): "did you mean 'health'?",
    rule("when: hit, if: target.health < @belw, do: [kill]"): "did you mean 'below'?",
    rule("when: hit, if: 1 < @health, do: [kill]"): "say whose it is, as in 'self.health'",
    rule("when: hit, if: @target.health, do: [kill]"): "a number, and must be true or false",
    rule("when: hit, if: target.id == @'imps', do: [kill]"): "did you mean 'imp'?",
    rule("when: hit, if: self.tier > @'epik', do: [kill]"): "did you mean 'epic'?",
    rule('when: wave, if: "self.boss or @target.boss", do: [token]'): "'wave' has no 'target'",
    rule("when: hit, chance: @25, do: [kill]"): "25% is 0.25",
    rule("when: timer, every: @self.range, do: [token]"): "use only numbers and params",
    rule("when: @expire, do: [token]"): "move this rule to a buff",
    rule("when: cast, do: [{kill: {to: @target}}]"): "give the rule an 'aim'",
    rule("when: cast, aim: point, do: [{@kill: {}}]"): "is aimed at a place; search around it",
    action("kill: {to: @target}", "hurt"): "has no 'target'; use 'self', 'source' or a search",
    action("push: {tiles: 1, to: @target}", "death"): "or add 'of: enemies'",
    rule("when: wave, to: {side: enemies}, do: [{kill: {if: @target.boss}}]"): "write 'other'",
    action("kill: {if: \"@has_buff(target, 'slowed')\"}"): "did you mean 'stacks'?",
    action("kill: {if: target.@hp < 3}"): "did you mean 'health'?",
    action("kill: {if: @enemy.boss}"): "did you mean 'target'?",
    action("kill: {if: target.@slowed}"): "write stacks(target, 'slowed') > 0",
    action('kill: {if: "counter(self, @kills) > 1"}'): "write a text in 'quotes'",
    action("recharge: {ability: @slwo}"): "did you mean 'slow'?",
    action("gold: {amount: @amount}", "spawn"): "the trigger 'spawn' has no 'amount'",
    action("gold: {amount: @strength}"): "only a buff has 'strength'",
    action("gold: {amount: @other.tier}"): "there is no 'other' here",
    action("gold: {amount: @target.boss}"): "true or false, and must be a number",
    action("gold: {amount: self.@__class__}"): "there is no '.__class__'",
    action("gold: {amount: @stack(self)}"): "did you mean 'stacks'?",
    action("gold: {amount: @stacks(self)}"): "write stacks(someone, 'buff')",
    action("gold: {amount: \"stacks(self, @'slowd')\"}"): "did you mean 'slowed'?",
    action("buff: {id: @slowd}"): "there is no 'slowd' in buffs; did you mean 'slowed'?",
    action("damage: {amount: 1, type: @fire}"): "choose from physical, magic, pure",
    action("kill: {to: {side: enemies, sort: @neerest}}"): "there is no order 'neerest'",
    action("@transform: {into: archer}", "kill"): "is aimed at enemies; write 'to: self'",
    action("@adjust: {amount: 1}"): "use this directly in impact, strike, incoming",
    action("@splash: {radius: 1}"): "use this directly in 'impact'",
    modifier("{stat: range, times: @target.speed}"): "a modifier has no 'target' here",
    modifier("@{stat: speed, times: 2, to: {side: units}}"): "works on enemies",
    modifier("{stat: @max_health, plus: self.max_health}"): "would feed on itself",
    modifier("{stat: @bounty, plus: other.bounty, to: {side: enemies}}"): "would feed on itself",
    modifier("{stat: @interest, plus: interest * gold, to: player}"): "would feed on itself",
    modifier("{stat: @damage, base: \"base(self, 'damage') * 2\"}"): "would feed on itself",
    modifier("{stat: damage, times: 2, if: target.boss, group: @g}"): "has no group; remove it",
    '{name: A, params: {n: 1}, text: @"{n.real}"}': "there is no param 'n.real'",
    "{name: A, rules: [{when: cast, do: [reload]}, @{when: cast, do: [reload]}]}": "one button",
}
COUNT = "name: n, value: \"counter(self, 'n') + 1\""
WARNINGS = {
    action("@buff: {id: stunned}", "kill"): "this is for the slain enemy; write 'to: self'",
    action("after: {seconds: 1, do: [{@push: {tiles: 1}}]}", "kill"): "for the slain enemy",
    action(f"@set: {{{COUNT}}}"): "reads the holder's counter, but sets the target's",
    rule(f"when: wave, to: {{side: units}}, do: [{{@set: {{{COUNT}}}}}]"): "counter of 'other'",
    action("@buff: {id: slowed}", "draw"): "'slowed' changes only enemies, but is given to units",
    action("buff: {id: slowed, seconds: @0}"): "with 0, no buff is given",
    action("kill: {to: {side: enemies, around: @target}}"): "searches the whole field",
    action("kill: {to: {side: enemies, limit: @1.5}}"): "this counts as 1;",
    modifier("{stat: speed, times: @-0.2}"): "for 20% less, write 0.8",
    action("gold: {amount: @0.5}"): "this counts as 0;",
    rule("when: hit, nth: @2.5, do: [kill]"): "this counts as 2;",
}
MEANT = [
    modifier("{stat: armour, times: -1}"),
    action("buff: {id: wanted, to: target}", "kill"),
    action("spawn: {enemy: imp}", "kill"),
    action("each: {to: {side: enemies}, do: [kill]}", "kill"),
    rule("when: kill, to: self, do: [{buff: {id: stunned}}]"),
    action(f"set: {{{COUNT}, to: target}}"),
    action(f"set: {{{COUNT}}}", "wave"),
    action("buff: {id: stun_immunity}", "draw"),
    action("kill: {to: {side: enemies, around: target, sort: nearest, limit: 1.0}}"),
]


def test_what_is_plainly_meant_gets_no_warning(tmp_path):
    rows = "".join(f"row{number}: {row}\n" for number, row in enumerate(MEANT))
    done = madang_here("check", write_mod(tmp_path / "mod", abilities=rows))
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    "cases", [GRAMMAR, MEANING, WARNINGS], ids=["grammar", "meaning", "warnings"]
)
def test_each_mistake_gets_one_error_with_its_line_column_and_fix(tmp_path, cases):
    lines = [f"row{number}: {row}\n" for number, row in enumerate(cases, 1)]
    mod = write_mod(tmp_path / "mod", abilities="".join(lines).replace("@", ""))
    done = madang_here("check", mod)
    errors = [line for line in done.stderr.splitlines() if line.startswith(str(mod))]
    assert (done.returncode, len(errors)) == (cases is not WARNINGS, len(cases)), done.stderr
    for number, (line, message, error) in enumerate(
        zip(lines, cases.values(), errors, strict=True), 1
    ):
        assert error.startswith(f"{mod / 'abilities.yaml'}:{number}:{line.index('@') + 1}: ")
        assert message in error


def test_what_cannot_work_for_a_holder_is_reported_at_the_holder(tmp_path):
    mod = write_mod(
        tmp_path / "mod",
        abilities="pulse: {name: A, params: {n: 1}, rules: [{when: timer, every: n, do: [token]}]}"
        + "\nhunt: "
        + rule(
            "when: hit, if: \"has_tag(target, 'undaed')\", nth: \"counter(self, 'x')\", do: [kill]"
        )
        + f"\nshove: {action('push: {tiles: 1}', 'hurt')}"
        + f"\ndawdle: {action('buff: {id: slowed}', 'wave')}"
        + f"\npanic: {action('token: {if: self.health < 5}')}",
        stages="fields: {abilities: {shove: {}}}",
        units="archer: {abilities: {pulse: {n: 0}}}\n"
        "slinger: {abilities: {regenerate: {share: 1, every: 1}}}\n"
        "hunter: {abilities: {dawdle: {}, panic: {}}}",
        enemies="imp: {tags: [undead], abilities: {slow: {amount: 0.3, seconds: 1}, panic: {}}}",
    )
    printed = madang_here("check", mod).stderr
    for expected in (
        "units.yaml:1:22: archer: with these params, in pulse.rules[1].every, this is 0; write at",
        "units.yaml:2:23: warning: slinger: regenerate.rules[1].do[1].heal is aimed at its holder",
        "enemies.yaml:1:35: warning: imp: 'slow' waits for 'impact', which never happens to",
        "warning: hunt.rules[1].if: no unit or enemy has the tag 'undaed'; did you mean 'undead'?",
        "warning: hunt.rules[1].nth: nothing sets the counter 'x'",
        "works only on enemies; give it a 'to', or its rule 'of: enemies'",
        "hunter: dawdle.rules[1].do[1].buff is aimed at its holder, but 'slowed' changes only",
        "hunter: panic.rules[1].do[1].token.if reads 'self.health', which only enemies have",
        "imp: 'panic' waits for 'hit', which never happens to enemies; use 'hurt', or add",
    ):
        assert expected in printed
