"""What the balance lab notes about each run, sums up over many, and shows."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from game.engine.mode.charts import Bar, Bars, Figure, Note
from game.engine.mode.lab import Lab
from game.engine.mode.stall import StallError, Suspect
from game.engine.sim.game import Json
from game.engine.text import Texts
from game.modes.defense.expedition.rules import ExpeditionRules
from game.modes.defense.expedition.schema import SCRIPT_TABLES, Charter
from game.modes.defense.lab import DIGITS, turns


class ExpeditionLab(Lab[ExpeditionRules]):
    def play_out(self, rules: ExpeditionRules, seed: int, bot_name: str) -> Json:
        game, bot = rules.new(seed), self.ai.bots[bot_name](rules)
        offered, picked = set[str](), set[str]()
        try:
            for state, command, _ in turns(game, bot, bot_name, seed):
                for number, option in enumerate(state["offer"], 1):
                    if option["kind"] == "relic":
                        offered.add(option["id"])
                        if command == f"choose {number}":
                            picked.add(option["id"])
        except StallError as error:
            suspects = [row for each in error.stall.suspects for row in _rows(each, rules.charter)]
            raise StallError(error.stall._replace(suspects=suspects), bot_name, seed) from None
        state = game.observe()
        return {
            key: state[key] for key in ("won", "battle", "wave", "run_seconds", "score", "relics")
        } | {
            "offered": offered,
            "picked": picked,
            "all_relics": list(rules.charter.tables.relics),
            "places": [record.route.place for record in game.journey.run.records],
        }

    def summarise(self, outcomes: Sequence[Json]) -> Json:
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

    def illustrate(self, rules: ExpeditionRules, result: Json, texts: Texts) -> list[Figure]:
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
        names = {key: texts.name(row.name) for key, row in tables.relics.items()}
        held = {key: each for key, each in result["relics"].items() if each["held"]}
        rates = {
            key: Bar(names[key], each["win_rate"], texts("expedition.lab.relic", **each))
            for key, each in sorted(held.items(), key=lambda row: -row[1]["win_rate"])
        }
        shares = {
            key: Bar(names[key], each["win_share"])
            for key, each in sorted(held.items(), key=lambda row: -row[1]["wins"])
            if each["wins"]
        }
        refused = [
            names[key]
            for key, each in result["relics"].items()
            if each["offered"] and key not in held
        ]
        return [
            Bars(texts("lab.defense.lost"), lost),
            Bars(texts("expedition.lab.places"), places),
            Bars(texts("expedition.lab.relics"), rates),
            Bars(texts("expedition.lab.shares"), shares),
            Note(texts("expedition.lab.refused"), ", ".join(refused) or texts("lab.none")),
        ]


def _relic(key: str, outcomes: Sequence[Json]) -> Json:
    offered, picked, held = (
        sum(key in each[name] for each in outcomes) for name in ("offered", "picked", "relics")
    )
    won = [key in each["relics"] for each in outcomes if each["won"]]
    return {
        "offered": offered,
        "picked": picked,
        "pick_rate": _rate(picked, offered),
        "held": held,
        "wins": sum(won),
        "win_rate": _rate(sum(won), held),
        "win_share": _rate(sum(won), len(won)),
    }


def _rate(part: int, whole: int) -> float | None:
    return round(part / whole, DIGITS) if whole else None


def _rows(suspect: Suspect, charter: Charter) -> list[Suspect]:
    """The rows as written: a battle knows a relic as an ability, and a place as a stage."""
    if suspect.table == "stages":
        fields = [*suspect.fields, "affixes", "battles"]
        return [
            Suspect("expeditions", next(iter(charter.tables.expeditions)), fields),
            Suspect("places", suspect.row, ["enemies", "bosses", "health"]),
        ]
    if suspect.table == "abilities":
        for table in SCRIPT_TABLES:
            if suspect.row in getattr(charter.tables, table):
                return [suspect._replace(table=table)]
    return [suspect]
