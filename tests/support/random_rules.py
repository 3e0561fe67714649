"""Random abilities and buffs, made from the grammar, so that a new action or name is tried too."""

import json
import random

from game.engine.content.formulas import Kind
from game.modes.defense.sim.abilities import vocabulary
from game.modes.defense.sim.abilities.actions.steps import Step
from game.modes.defense.sim.abilities.search import SORTS
from game.modes.defense.sim.abilities.triggers import TRIGGERS, target_sides
from game.modes.defense.sim.stats import PLAYER, STATS

UNITS = ["archer", "slinger", "spearman", "torchbearer", "snow_child", "peddler", "cannon"]
ENEMIES = ["imp", "rat", "wolf", "boar", "slime", "crow"]
ABILITIES = [f"ability{number}" for number in range(40)]
BUFFS = [f"buff{number}" for number in range(10)]
EXTREMES = [0, 1, -1, 2, 0.05, 0.5, 3, 10, 1e9, 1e99, 1e-300, -1e99]
WORDS = {
    "tag": ["red", "blue"],
    "name": ["a", "b"],
    "buff": [*BUFFS, "slowed", "stunned", "diving", "charmed"],
    "ability": ABILITIES,
    "stat": ["armour", "damage", "speed"],
    "upgrade": ["magic", "odds"],
}
ACTIONS = {name: field.annotation.__args__[0] for name, field in Step.model_fields.items()}


class RandomRules:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.pick = self.random.choice

    def maybe(self, chance):
        return self.random.random() < chance

    def tables(self):
        """Each row is on a line of its own, so that an error's line names its row."""
        holders = {"units": UNITS, "enemies": ENEMIES, "stages": ["fields"]}
        tables = {table: {key: self.holder(table) for key in ids} for table, ids in holders.items()}
        waves = [[{"enemy": enemy, "count": 3, "gap": 0.4} for enemy in ENEMIES]] * 9
        waves[0][0]["elite"] = self.pick(BUFFS)
        quick = {"wall": 5000, "opening_seconds": 1, "wave_seconds": 3, "waves": waves}
        tables["stages"]["fields"] |= quick
        for enemy in tables["enemies"].values():
            enemy["speed"] = self.pick([2, 5, 12])
        tables["economies"] = {"standard": {"starting_gold": 2000}}
        tables["abilities"] = {key: self.row([]) for key in ABILITIES}
        of_buffs = ["strength", "duration", "giver"]
        stacks = {key: self.pick([1, 3, 1_000_000]) for key in BUFFS}
        tables["buffs"] = {key: self.row(of_buffs) | {"max_stacks": stacks[key]} for key in BUFFS}
        tables["families"] = {tag: self.family() for tag in WORDS["tag"]}
        return tables

    def family(self):
        bonuses = [
            {"kinds": kinds, "buff": self.pick(BUFFS), "to": to}
            for kinds, to in enumerate(self.random.sample(["members", "units", "player"], 2), 1)
        ]
        looks = {"name": "Random", "colour": "#ffffff", "icon": "sprites/icons/up.png"}
        return looks | {"bonuses": bonuses}

    def holder(self, table):
        row = {"abilities": {key: {} for key in self.random.sample(ABILITIES, 7)}}
        return row if table == "stages" else row | {"tags": [self.pick(WORDS["tag"])]}

    def row(self, words):
        rules = [self.rule(words) for _ in range(self.pick([1, 1, 2]))]
        modifiers = [self.modifier(words) for _ in range(self.pick([0, 0, 1, 2]))]
        return {"name": "Random", "rules": rules, "modifiers": modifiers}

    def modifier(self, words):
        inner = [*words, "other"]
        modifier = {"stat": self.pick([*STATS])}
        modifier[self.pick(["base", "plus", "times"])] = self.amount(inner)
        optional = {"if": self.flag(inner), "to": self.who(words), "group": "strongest"}
        return modifier | {name: value for name, value in optional.items() if self.maybe(0.3)}

    def rule(self, words):
        unfit = "cast" if words else "expire"
        when = self.pick([name for name in [*TRIGGERS, "timer", "hit", "hurt"] if name != unfit])
        trigger, rule = TRIGGERS[when], {"when": when}
        sides = [side for side in trigger.subjects if side != PLAYER]
        if sides and not trigger.direct and self.maybe(0.3):
            rule["of"] = self.pick(sides)
        if when == "timer":
            rule["every"] = self.pick([0.05, 0.3, 1])
            rule["phase"] = self.pick([None, "before_moving", "after_moving", "after_attacks"])
            rule["clock"] = self.pick(["own", "battle"])
        if when == "cast":
            rule["aim"] = self.pick([None, "point", "enemy", "unit"])
        has_target = rule.get("aim") or target_sides(when, rule.get("of"))
        words = [*words, *trigger.words, "here", *["target"] * bool(has_target)]
        gates = {name: self.amount(words, 1) for name in ("chance", "nth", "cooldown")}
        gates |= {"if": self.flag(words), "once": True, "to": self.who(words)}
        if when == "cast" and self.maybe(0.5):
            rule["price"] = self.amount([word for word in words if word != "target"])
        if when == "hurt" and "of" not in rule and self.maybe(0.5):
            rule["below"] = self.pick([0.3, 0.9, 1])
        rule |= {name: gate for name, gate in gates.items() if self.maybe(0.12)}
        return rule | {"do": self.steps(words, when, 2)}

    def steps(self, words, when, depth):
        return [self.step(words, when, depth) for _ in range(self.pick([1, 1, 2]))]

    def step(self, words, when, depth):
        unfit = ["after", "shoot", "each", "one_of"] * (depth == 0)
        unfit += ["splash", "pierce", "chain"] * (when != "impact")
        unfit += ["adjust"] * (when not in ("impact", "strike", "incoming"))
        often = ["damage", "buff", "after"] * 3
        name = self.pick([name for name in [*ACTIONS, *often] if name not in unfit])
        if name == "one_of":
            weights = [self.amount(words), 1]
            return {
                name: [{"weight": w, "do": self.steps(words, when, depth - 1)} for w in weights]
            }
        names = [field for field in ACTIONS[name].model_fields if field not in ("to", "if_")]
        given = [f for f in names if ACTIONS[name].model_fields[f].is_required() or self.maybe(0.5)]
        if rivals := {"heal": ["amount", "share"], "spawn": ["enemy", "unit"]}.get(name):
            given = [*(f for f in given if f not in rivals), self.pick(rivals)]
        given = [f for f in given if f != "seconds" or "enemy" not in given]
        given += ["effect"] * (name == "show")
        fields = {field: self.value(field, words, depth) for field in given}
        if ACTIONS[name].needs_recipient or self.maybe(0.2):
            fields["to"] = self.who(words, ACTIONS[name].sides)
        return {name: fields | ({"if": self.flag(words)} if self.maybe(0.1) else {})}

    def value(self, field, words, depth):
        if field == "do":
            return self.steps([word for word in words if word != "struck"], "later", depth - 1)
        if field == "until":
            return self.flag([word for word in words if word != "struck"])
        choices = {
            "id": WORDS["buff"],
            "name": WORDS["name"],
            "type": ["physical", "magic", "pure"],
            "unit": [*UNITS, "self.id"],
            "enemy": [*ENEMIES, "self.id"],
            "into": ["self.id", "other.id", *UNITS[:2], *ENEMIES[:2]],
            "effect": ["arrow", "beam"],
            "sound": ["bow"],
            "picture": [None],
            "paid": [True, False],
            "critical": [True, False],
            "hostile": [True, False],
            "ability": WORDS["ability"],
        }
        return self.pick(choices[field]) if field in choices else self.amount([*words, "random"], 1)

    def who(self, words, sides=("units", "enemies")):
        if self.maybe(0.5):
            return self.pick(["self", *(w for w in words if w in ("target", "source", "giver"))])
        inner = [*words, "other"]
        optional = {
            "around": self.thing([word for word in words if word != "other"]),
            "radius": self.amount(words, 2),
            "if": self.flag(inner),
            "sort": self.pick([*SORTS, "nearest", "random", f"1 * {self.number(inner, 1)}"]),
            "limit": self.amount(words, 2),
        }
        side = self.pick([side for side in sides if side in ("units", "enemies")])
        return {"side": side} | {name: each for name, each in optional.items() if self.maybe(0.35)}

    def amount(self, words, plain=None):
        """What changes in play is kept within a field's limits, so only that may be extreme."""
        if self.maybe(0.6):
            return plain or self.pick([0, 0.5, 2, 30])
        return f"{self.number(words, 2)} + 0 * wave"

    def named(self, table, kind):
        return [name for name, word in table.items() if word.kind is kind]

    def thing(self, words):
        local = self.named(vocabulary.LOCAL_WORDS, Kind.THING)
        return self.pick(["self", "self", "player", *(word for word in local if word in words)])

    def attribute(self, words, kind):
        stats = [
            name
            for name, stat in STATS.items()
            if PLAYER not in stat.sides and stat.is_flag == (kind is Kind.FLAG)
        ]
        return (
            f"{self.thing(words)}.{self.pick([*self.named(vocabulary.ATTRIBUTES, kind), *stats])}"
        )

    def call(self, words, kind):
        name = self.pick(self.named(vocabulary.FUNCTIONS, kind))
        arguments = []
        for usage in vocabulary.FUNCTIONS[name].usage.split(", "):
            if "'" in usage:
                arguments.append(repr(self.pick(WORDS[usage.strip("[']")])))
            else:
                arguments.append(self.thing(words) if usage == "someone" else self.number(words, 0))
        return f"{name}({', '.join(arguments)})"

    def number(self, words, depth):
        if depth and self.maybe(0.6):
            a, b = self.number(words, depth - 1), self.number(words, depth - 1)
            forms = [f"({a} {sign} {b})" for sign in "+-*/%"]
            return self.pick([*forms, f"min({a}, {b})", f"floor({a})", f"sqrt({a})"])
        local = [w for w in self.named(vocabulary.LOCAL_WORDS, Kind.NUMBER) if w in words]
        return self.pick(
            [
                lambda: repr(self.pick(EXTREMES)),
                lambda: self.pick([*self.named(vocabulary.WORDS, Kind.NUMBER), *local * 5]),
                lambda: self.attribute(words, Kind.NUMBER),
                lambda: self.call(words, Kind.NUMBER),
            ]
        )()

    def flag(self, words):
        comparison = (
            f"{self.number(words, 1)} {self.pick(['<', '>=', '!='])} {self.number(words, 0)}"
        )
        simple = self.pick([self.attribute(words, Kind.FLAG), self.call(words, Kind.FLAG)])
        return self.pick([comparison, f"not {simple}", f"{simple} or {comparison}"])

    def mangled(self, formula):
        """A formula with a few slips of the hand, or with something that is no formula at all."""
        foreign = [
            "**",
            "lambda:",
            "[0]",
            ".__class__",
            "é",
            "\x00",
            "\\",
            "'",
            "((",
            ")",
            "=",
            ";",
        ]
        foreign += ["1e999", "9" * 200, "f'{1}'", " if ", "__import__('os')", "1j", "\n", "-" * 200]
        for _ in range(self.pick([1, 1, 2, 3])):
            at, letter = self.random.randrange(len(formula) + 1), self.pick("0123456789 +-*/.()e,")
            inserted = self.pick(["", letter, letter, self.pick(foreign)])
            formula = formula[:at] + inserted + formula[at + self.pick([0, 1, 1, 4]) :]
        return formula


def as_yaml(table):
    return "".join(f"{key}: {json.dumps(row)}\n" for key, row in table.items())
