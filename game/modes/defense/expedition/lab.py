"""What the balance lab notes about each run, sums up over many, and shows."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from game.engine.mode.charts import Bar, Bars, Figure
from game.engine.mode.stall import StallError
from game.engine.sim.game import Json
from game.engine.text import Texts
from game.modes.defense.expedition.journey import BattleBegan
from game.modes.defense.expedition.rules import ExpeditionRules
from game.modes.defense.lab import DefenseLab
from game.modes.defense.sim.commands.waiting import by_the_second
from game.modes.defense.sim.rules import DefenseRules
from game.modes.defense.stalls import StallWatch


class LabWithExpeditions(DefenseLab):
    def play_out(self, rules: DefenseRules, seed: int, bot_name: str) -> Json:
        if not isinstance(rules, ExpeditionRules):
            return super().play_out(rules, seed, bot_name)
        game, bot = rules.new(seed), self.ai.bots[bot_name](rules)
        watch, offered = StallWatch(game.battle), set[str]()
        while not game.over:
            state = game.observe()
            offered.update(option["id"] for option in state["offer"] if option["kind"] == "relic")
            for step in by_the_second(bot(state)):
                if any(
                    isinstance(each, BattleBegan)
                    for each in ([] if game.over else game.apply(step))
                ):
                    watch = StallWatch(game.battle)
                if stall := watch.stall(step):
                    raise StallError(stall, bot_name, seed)
        state = game.observe()
        return {
            key: state[key] for key in ("won", "battle", "wave", "run_seconds", "score", "relics")
        } | {
            "offered": offered,
            "all_relics": list(rules.charter.tables.relics),
            "places": [record.route.place for record in game.journey.run.records],
        }

    def summarise(self, outcomes: Sequence[Json]) -> Json:
        if "relics" not in outcomes[0]:
            return super().summarise(outcomes)
        wins, losses = ([each for each in outcomes if each["won"] == won] for won in (True, False))
        lost = Counter((each["battle"], each["wave"]) for each in losses)
        fought = Counter(place for each in outcomes for place in each["places"])
        fell = Counter(each["places"][-1] for each in losses)
        return {
            "mean_seconds": round(fmean(each["run_seconds"] for each in outcomes), 1),
            "mean_seconds_of_wins": round(fmean(e["run_seconds"] for e in wins), 1)
            if wins
            else None,
            "mean_score": round(fmean(each["score"] for each in outcomes)),
            "lost_in": [[battle, wave, count] for (battle, wave), count in sorted(lost.items())],
            "places": {key: {"battles": n, "lost": fell[key]} for key, n in sorted(fought.items())},
            "relics": {key: _relic(key, outcomes) for key in outcomes[0]["all_relics"]},
        }

    def illustrate(self, rules: DefenseRules, result: Json, texts: Texts) -> list[Figure]:
        if not isinstance(rules, ExpeditionRules):
            return super().illustrate(rules, result, texts)
        tables, by_battle = rules.charter.tables, Counter[int]()
        for battle, _, count in result["lost_in"]:
            by_battle[battle] += count
        lost = {
            str(battle): Bar(texts("expedition.lab.battle", battle=battle), count / result["games"])
            for battle, count in by_battle.items()
        }
        places = {
            key: Bar(
                texts.name(tables.places[key].name),
                each["lost"] / each["battles"],
                texts("lab.defense.plan", wins=each["lost"], games=each["battles"]),
            )
            for key, each in result["places"].items()
        }
        held = [
            (key, each) for key, each in result["relics"].items() if each["held"] or each["offered"]
        ]
        relics = {
            key: Bar(
                texts.name(tables.relics[key].name),
                each["win_rate"] or 0,
                texts("expedition.lab.relic", **each),
            )
            for key, each in sorted(held, key=lambda row: -(row[1]["win_rate"] or 0))
        }
        return [
            Bars(texts("lab.defense.lost"), lost),
            Bars(texts("expedition.lab.places"), places),
            Bars(texts("expedition.lab.relics"), relics),
        ]


def _relic(key: str, outcomes: Sequence[Json]) -> Json:
    offered = [each for each in outcomes if key in each["offered"]]
    held = [each for each in outcomes if key in each["relics"]]
    picked, wins = sum(key in each["relics"] for each in offered), sum(e["won"] for e in held)
    return {
        "offered": len(offered),
        "picked": picked,
        "pick_rate": round(picked / len(offered), 4) if offered else None,
        "held": len(held),
        "wins": wins,
        "win_rate": round(wins / len(held), 4) if held else None,
    }
