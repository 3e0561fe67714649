"""A study's results in words and figures, for the terminal and the report alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.engine.content.mods.loading import open_mods
from game.engine.mode.charts import Bar, Bars, Figure, Note
from game.engine.mode.lab import Judgement
from game.engine.sim.game import Json
from game.engine.text import Texts
from game.lab.trials import Study, Subject, Trial


@dataclass(frozen=True)
class Section:
    title: str
    verdict: str
    subject: Subject
    figures: list[tuple[Figure, Figure | None]]
    """Each figure is paired with the same figure without the mods, if there is one."""


@dataclass(frozen=True)
class Findings:
    title: str
    sections: list[Section]
    """One for each subject."""
    overall: Section | None = None
    stall: str | None = None
    """Why the study ended early, if a game stalled."""


def findings(study: Study, result: Json, texts: Texts) -> Findings:
    stall = result.get("stalled", {}).get("message")
    mods = _mod_names(study.subjects[0])
    seeds_begun = study.seeds_played + 1 if stall else study.seeds_played
    title = texts(
        "lab.title_with_mods" if mods else "lab.title",
        game=study.game,
        bot=study.bot,
        first=study.first_seed,
        last=study.first_seed + seeds_begun - 1,
        mods=mods,
    )
    if not study.seeds_played:
        return Findings(title, [], stall=stall)
    own = list(result["stages"].values()) if study.all_stages else [result]
    sections = [
        _section(study, subject, _stage_title(study, subject, texts), each, texts)
        for subject, each in zip(study.subjects, own, strict=True)
    ]
    if not study.all_stages:
        return Findings(title, sections, stall=stall)
    overall = _section(study, study.subjects[0], texts("lab.all_stages"), result, texts)
    before = None
    if study.compared:
        plain = [each["without_mods"] for each in own]
        before = _win_rates(sections, plain, texts)
    overall.figures.insert(0, (_win_rates(sections, own, texts), before))
    return Findings(title, sections, overall, stall)


def unit_findings(
    game: str, subject: Subject, seeds: Sequence[int], judged: Judgement, texts: Texts
) -> Findings:
    mods = _mod_names(subject)
    key = "lab.trials_title_with_mods" if mods else "lab.trials_title"
    title = texts(key, game=game, mods=mods, first=seeds[0], last=seeds[-1])
    figures: list[tuple[Figure, Figure | None]] = [(figure, None) for figure in judged.figures]
    return Findings(title, [Section(judged.name, judged.verdict, subject, figures)])


def _mod_names(subject: Subject) -> str:
    return ", ".join(mod.path.resolve().name for mod in open_mods(subject.trial.options.mods))


def paired_bars(bars: Bars, before: Figure | None) -> Iterator[tuple[Bar, float | None]]:
    """Pairs each bar with its share without the mods. A bar that only one side has gets 0."""
    old = before.bars if isinstance(before, Bars) else {}
    for key, bar in bars.bars.items():
        yield bar, None if before is None else old[key].share if key in old else 0
    for key, bar in old.items():
        if key not in bars.bars:
            yield Bar(bar.label, 0), bar.share


def _stage_title(study: Study, subject: Subject, texts: Texts) -> str:
    if subject.stage is None:
        return study.game
    if subject.trial.options.map:
        return subject.trial.options.map.name
    names = study.mode.lab.stage_names(subject.trial.rules)
    number = list(names).index(subject.stage) + 1
    return texts("lab.stage", number=number, name=names[subject.stage])


def _section(study: Study, subject: Subject, title: str, result: Json, texts: Texts) -> Section:
    earlier: dict[str, Figure] = {}
    if subject.control and (before := result["without_mods"]):
        earlier = {each.title: each for each in _figures(study, subject.control, before, texts)}
    figures = _figures(study, subject.trial, result, texts)
    pairs = [(figure, earlier.get(figure.title)) for figure in figures]
    return Section(title, _verdict(result, texts), subject, pairs)


def _figures(study: Study, trial: Trial, result: Json, texts: Texts) -> list[Figure]:
    """A game that draws no figures of its own has its summary listed, under the JSON's names."""
    lab = study.mode.lab_for(trial.rules)
    return lab.illustrate(trial.rules, result, texts) or [
        Note(name, _plain(value)) for name, value in lab.summarise(trial.outcomes).items()
    ]


def _plain(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name}: {_plain(inner)}" for name, inner in value.items()) or "-"
    return str(round(value, 2) if isinstance(value, float) else value)


def _verdict(result: Json, texts: Texts) -> str:
    low, high = result["win_rate_interval"]
    values = {"low": low, "high": high, **{k: result[k] for k in ("games", "wins", "win_rate")}}
    if "change" not in result:
        return texts("lab.won", **values)
    if (change := result["change"]) is None:
        return texts("lab.only_with_mods", **values)
    changed = change["seeds_gained"] + change["seeds_lost"]
    key = "lab.changed" if change["significant"] else "lab.noise" if changed else "lab.unchanged"
    return texts(key, before=result["without_mods"]["win_rate"], **values, **change)


def _win_rates(sections: list[Section], results: list[Json], texts: Texts) -> Bars:
    bars = {}
    for section, result in zip(sections, results, strict=True):
        if result:
            low, high = result["win_rate_interval"]
            note = texts("lab.interval", low=low, high=high)
            bars[section.title] = Bar(section.title, result["win_rate"], note)
    return Bars(texts("lab.win_rates"), bars)
