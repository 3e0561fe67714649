"""Mods made at random from a game's schemas, with the most extreme values that they allow."""

import json
import random
from functools import cache

from game.catalog import GAMES
from game.engine.content.field_specs import FieldSpec, spec_of
from game.engine.content.tables.database import load_tables

# These only make a computer player think for longer, by up to minutes for a move.
THINKING = {"nodes": 60, "solving_nodes": 60, "exact_empties": 5, "imagined_games": 3}
ODDS = (6, 10, 2, 1)
LONGEST_LIST = 4
TEXTS = ["", "x", "{0} [b] <i> %s", "긴 이름 " * 40]
STORY_WORDS = {
    "if": ["flag('level')", "not has('tea')", "gold > 100 or heard('elder')"],
    "sets": ["level", "flag('level') * 1e99 - gold"],  # each is a flag's name or its value
}


@cache
def shipped(game_id):
    return load_tables(GAMES[game_id].mode.schemas)


@cache
def shipped_rows(game_id):
    tables = shipped(game_id).rows
    return {name: {k: r.model_dump() for k, r in rows.items()} for name, rows in tables.items()}


@cache
def shipped_strings(game_id):
    """By the name of their field."""
    found = {}

    def visit(name, value):
        if isinstance(value, str):
            found.setdefault(name, []).append(value)
        elif isinstance(value, dict):
            for key, child in value.items():
                visit(key, child)

    visit("", shipped_rows(game_id))
    return found


class RandomMod:
    def __init__(self, game_id, seed):
        self.game_id, self.rng = game_id, random.Random(f"{game_id}/{seed}")
        self.rows, self.schemas = shipped_rows(game_id), shipped(game_id).schemas
        self.ids = {table: list(rows) for table, rows in self.rows.items()}
        # Random rules need formulas that make sense, so they have a generator of their own.
        specs = {table: spec_of(row) for table, row in self.schemas.items() if not row.is_script}
        self.changes = {table: self._hasty(table, spec) for table, spec in specs.items()}
        for _ in range(self.rng.randint(1, 8)):
            (change,) = self.rng.choices([self._set, self._sweep, self._add, self._remove], ODDS)
            table = self.rng.choice([table for table, spec in specs.items() for _ in spec.fields])
            change(table, self.changes[table], specs[table])

    def _hasty(self, table, spec):
        return {
            key: {name: min(row[name], THINKING[name]) for name in spec.fields if name in THINKING}
            for key, row in self.rows[table].items()
            if THINKING.keys() & spec.fields
        }

    def write(self, folder):
        folder.mkdir(parents=True)
        for table, changes in self.changes.items():
            if changes:
                (folder / f"{table}.json").write_text(json.dumps(changes), encoding="utf-8")
        return folder

    def _set(self, table, changes, spec):
        row = changes.setdefault(self.rng.choice(self.ids[table][:3]), {})
        for name in self.rng.choices(spec.fields, k=3):
            row[name] = self._value(spec.child(name), name)

    def _sweep(self, table, changes, spec):
        """One value in every row, so that no bot can play around it."""
        name = self.rng.choice(spec.fields)
        value = self._value(spec.child(name), name)
        for key in self.ids[table]:
            changes.setdefault(key, {})[name] = value

    def _add(self, table, changes, spec):
        key = f"new_{len(changes)}"
        changes[key] = self._value(spec, "")
        self.ids[table].append(key)

    def _remove(self, table, changes, spec):
        if len(self.ids[table]) > 1:
            key = self.ids[table].pop(self.rng.choice([0, -1, self.rng.randrange(2)]))
            changes.pop(key, None)
            if key in self.rows[table]:
                changes[key] = {"remove": True}

    def _value(self, spec, name):
        rng = self.rng
        if spec.is_text:
            return rng.choice(TEXTS)
        weights = [1 if choice.get("type") == "null" else 3 for choice in spec.choices]
        (schema,) = rng.choices(spec.choices, weights)
        spec = FieldSpec(schema, spec.definitions)
        if "enum" in schema:
            return rng.choice(schema["enum"])
        match schema["type"]:
            case "integer" if name == "sets":
                return rng.randint(-1, 2)
            case "null":
                return None
            case "boolean":
                return rng.random() < 0.5
            case "integer" | "number":
                return self._number(schema, name)
            case "string":
                return self._string(schema, name)
            case "array":
                least = schema.get("minItems", 0)
                most = max(least, min(schema.get("maxItems", LONGEST_LIST), LONGEST_LIST))
                items = [self._value(spec.child(0), name) for _ in range(rng.randint(least, most))]
                numbers = "integer" in spec.child(0).types
                return sorted(set(items)) if numbers else items
        if "properties" not in schema:
            keys = (self._string(schema["propertyNames"], name) for _ in range(rng.randint(1, 5)))
            return {key: self._value(spec.child(key), name) for key in keys}
        wanted = (f for f in spec.fields if f in schema.get("required", ()) or rng.random() < 0.4)
        return {field: self._value(spec.child(field), field) for field in wanted}

    def _number(self, schema, name):
        rng = self.rng
        if "maximum" not in schema:  # a tile, or the points of a lamp
            return rng.choice([0, 2, 2, 2, 4, 4, 8, 64, 2048, 1 << 20, 1 << 40])
        tiny = rng.choice([1e-6, 5e-324])
        low = schema["minimum"] if "minimum" in schema else schema["exclusiveMinimum"] + tiny
        high = min(schema["maximum"], THINKING.get(name, schema["maximum"]))
        value = rng.choice([low, low, high, high, min(high, low + 1), rng.uniform(low, high)])
        return round(value) if schema["type"] == "integer" else value

    def _string(self, schema, name):
        if "x-table" in schema:
            return self.rng.choice(self.ids[schema["x-table"]])
        if self.game_id == "rpg" and name in STORY_WORDS:
            return self.rng.choice(STORY_WORDS[name])
        if name == "tags":
            return self.rng.choice([*TEXTS[1:3], *self.ids.get("families", ())])
        strings = shipped_strings(self.game_id)
        suffixes = tuple(schema.get("x-file", "").split(", "))
        files = [each for known in strings.values() for each in known if each.endswith(suffixes)]
        return self.rng.choice(strings.get(name, files))
