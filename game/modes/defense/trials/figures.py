"""A unit's comparison with its tier, in words and figures."""

from game.engine.mode.charts import Bar, Bars, Figure, Note
from game.engine.mode.lab import Judgement
from game.engine.sim.game import Json
from game.engine.text import Texts
from game.modes.defense.content.schema import Tables
from game.modes.defense.trials.worth import Worth


def judgement(tables: Tables, result: Json, texts: Texts) -> Judgement:
    unit, tier = result["unit"], tables.tiers[result["tier"]].name
    margin = result["margin"]
    sentences = [
        texts(
            "lab.defense.unit.total" if result["has_median"] else "lab.defense.unit.total_alone",
            verdict=texts(f"lab.defense.verdict.{result['verdict']}"),
            total=result["total"],
            tier=tier,
            rank=result["rank"],
            count=len(result["totals"]),
        ),
        texts("lab.defense.unit.no_margin")
        if margin is None
        else texts("lab.defense.unit.margin", points=100 * margin),
    ]
    if margin is not None and not result["is_clear"]:
        sentences.append(texts("lab.defense.unit.unclear"))
    if result["changes_prices"]:
        sentences.append(texts("lab.defense.unit.prices"))
    parts = {part: Bar(texts(f"lab.defense.worth.{part}"), result[part]) for part in Worth._fields}
    totals = {
        kind: Bar(texts.name(tables.units[kind].name), total, "◀" if kind == unit else "")
        for kind, total in result["totals"].items()
    }
    figures: list[Figure] = [
        Bars(texts("lab.defense.unit.parts"), parts),
        Bars(texts("lab.defense.unit.totals"), totals),
    ]
    if result["untried"]:
        names = (texts.name(tables.abilities[key].name) for key in result["untried"])
        figures.append(Note(texts("lab.defense.unit.untried"), ", ".join(names)))
    if result["trials_cut"]:
        cut = texts("lab.defense.unit.cut_trials", cut=result["trials_cut"], of=result["trials"])
        figures.append(Note(texts("lab.defense.unit.cut"), cut))
    return Judgement(result, texts.name(tables.units[unit].name), " ".join(sentences), figures)
