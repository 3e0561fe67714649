"""Chooses a battle command from the previews and the intents, looking one round ahead.

Every option is valued in the party's HP: what it saves now, and what it saves by ending the
battle sooner, less what it costs.
"""

from dataclasses import dataclass
from math import fsum

from game.engine.sim.game import Json
from game.modes.rpg.content.actions import Action, Amount
from game.modes.rpg.content.schema import Tables

# Damage costs little at high HP and more at low HP, and a knockout costs most of all.
WOUND, LOW_HEALTH, GRAVE_WOUND, FALL = 0.55, 0.4, 1.2, 0.9
MP_IN_ATTACKS = 0.09
SKILL_IN_ATTACKS = 1.4
GOLD_IN_HP = 0.9
COST_WEIGHT_AGAINST_A_BOSS = 0.4


def best_command(tables: Tables, state: Json) -> str:
    previews: dict[str, Json] = state["previews"]
    evaluator = _Evaluator(tables, state)
    return max(previews, key=lambda command: evaluator.value(previews[command]))


@dataclass
class _Threat:
    """An attack that a monster's intent shows."""

    monster: int
    hero: int
    damage: float
    single: bool


def _power(fighter: Json) -> int:
    return int(max(1, fighter["attack"], fighter["magic"]))


def _total_power(fighters: list[Json]) -> int:
    return sum(_power(fighter) for fighter in fighters if fighter["hp"])


class _Evaluator:
    def __init__(self, tables: Tables, state: Json) -> None:
        self._tables = tables
        self._heroes: list[Json] = state["heroes"]
        self._monsters: list[Json] = state["monsters"]
        self._turn: int = state["turn"] - 1
        self._me = self._heroes[self._turn]
        self._cost_weight = (
            COST_WEIGHT_AGAINST_A_BOSS if tables.encounters[state["encounter"]].boss else 1
        )
        enemies = [monster for monster in self._monsters if monster["hp"]]
        self._danger = sum(map(_power, enemies))
        self._enemies_hp = sum(enemy["hp"] for enemy in enemies)
        self._party_power = party_power = _total_power(self._heroes)
        self._rate = self._danger / party_power
        """The HP that one point of damage saves."""
        self._rounds_left = self._enemies_hp / (1.5 * party_power)

    def value(self, preview: Json) -> float:
        action, cost = self._action_and_cost(preview)
        threats = self._threats()
        health = [float(hero["hp"]) for hero in self._heroes]
        cover = [float(self._points(hero, "shields")) for hero in self._heroes]
        gain = -cost * self._cost_weight
        for outcome in preview["outcomes"]:
            index = outcome["number"] - 1
            if outcome["side"] == "monsters":
                gain += self._attack_value(
                    action, outcome, [t for t in threats if t.monster == index]
                )
                drained = outcome["damage"] * action.damage.drain if action.damage else 0
                health[self._turn] += min(drained, max(0, self._me["max_hp"] - health[self._turn]))
            else:
                health[index] += outcome["heal"] - outcome["damage"]
                gain += self._support_value(action, outcome, threats, cover)
        for index, hero in enumerate(self._heroes):
            hits = fsum(threat.damage for threat in threats if threat.hero == index)
            left = health[index] - max(0, hits - cover[index]) - self._points(hero, "poisons")
            gain -= _injury_cost(left, hero["max_hp"])
        return gain

    def _action_and_cost(self, preview: Json) -> tuple[Action, float]:
        if "skill" in preview:
            skill = self._tables.skills[preview["skill"]]
            return skill, skill.mp * self._mp_value(self._me)
        item = self._tables.items[preview["item"]]
        assert item.use
        return item.use, item.price * GOLD_IN_HP

    def _mp_value(self, hero: Json) -> float:
        return MP_IN_ATTACKS * _power(hero) * self._rate

    def _threats(self) -> list[_Threat]:
        return [
            _Threat(
                index,
                outcome["number"] - 1,
                outcome["damage"] + outcome["absorbed"],
                self._tables.skills[monster["intent"]["skill"]].takes_target,
            )
            for index, monster in enumerate(self._monsters)
            if monster["intent"]
            for outcome in monster["intent"]["outcomes"]
            if outcome["side"] == "heroes"
        ]

    def _points(self, fighter: Json, flag: str) -> int:
        statuses = fighter["statuses"].items()
        return sum(s["points"] for key, s in statuses if getattr(self._tables.statuses[key], flag))

    def _strength(self, amount: Amount) -> float:
        return float(amount.power * self._me[amount.stat] + amount.amount)

    def _attack_value(self, action: Action, outcome: Json, its_threats: list[_Threat]) -> float:
        """The value of hitting a monster. Its threats are changed to what would be left."""
        monster = self._monsters[outcome["number"] - 1]
        urgency = (_power(monster) / monster["hp"]) / (self._danger / self._enemies_hp)
        per_point = self._rate * min(1.8, max(0.6, urgency))
        gain = per_point * (min(outcome["damage"], monster["hp"]) + outcome["absorbed"] / 2)
        factor = 1.0
        if outcome["damage"] >= monster["hp"]:
            factor, gain = 0, gain + _power(monster) / 2
        elif action.status and outcome["status"] and outcome["status"] not in monster["statuses"]:
            status_type = self._tables.statuses[outcome["status"]]
            rounds = min(action.status.rounds, self._rounds_left)
            factor = 0 if status_type.stuns else status_type.damage_dealt
            gain += (1 - factor) * _power(monster) * max(0, rounds - 1) * WOUND
            blows = _total_power(self._heroes[self._turn + 1 :])
            blows += int(self._party_power * max(0, rounds - 1))
            extra = (status_type.damage_taken - 1) * SKILL_IN_ATTACKS * blows
            gain += self._rate * min(extra, (monster["hp"] - outcome["damage"]) / 4)
            if status_type.poisons:
                bites = min(
                    monster["hp"] - outcome["damage"], self._strength(action.status) * rounds
                )
                gain += 0.8 * self._rate * bites
        for threat in its_threats:
            threat.damage *= factor
        return float(gain)

    def _support_value(
        self, action: Action, outcome: Json, threats: list[_Threat], cover: list[float]
    ) -> float:
        """The value of helping a hero, besides healing. Threats and cover are changed to match."""
        index = outcome["number"] - 1
        hero = self._heroes[index]
        starved = hero["mp"] < hero["max_mp"] / 4
        gain = outcome["mana"] * self._mp_value(hero) * (1 if starved else self._cost_weight / 2)
        for cured in map(hero["statuses"].get, outcome["cures"]):
            gain += cured["rounds"] * max(cured["points"], _power(hero) / 3) * WOUND
        if action.status and outcome["status"] and outcome["status"] not in hero["statuses"]:
            status_type = self._tables.statuses[outcome["status"]]
            turns = max(0, min(action.status.rounds - 1, self._rounds_left - 1))
            extra = (status_type.damage_dealt - 1) * SKILL_IN_ATTACKS
            gain += extra * _power(hero) * turns * self._rate
            exposure = 0 if status_type.lures else status_type.damage_taken - 1
            gain -= exposure * turns * WOUND * self._danger / len(self._heroes)
            if status_type.shields:
                cover[index] += self._strength(action.status)
            for threat in threats:
                if status_type.lures and threat.single:
                    threat.hero = index
                if threat.hero == index:
                    threat.damage *= status_type.damage_taken
        return float(gain)


def _injury_cost(hp: float, full: int) -> float:
    left = max(0, hp)
    grave = GRAVE_WOUND * max(0, LOW_HEALTH * full - left)
    return WOUND * (full - left) + grave + (0 if left else FALL * full)
