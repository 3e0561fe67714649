"""Prints findings. Everything goes through `Text`, so brackets in a mod's names are no markup."""

from collections.abc import Sequence

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from game.engine.mode.charts import Bars, Curve, Figure, HeatMap, Note
from game.engine.text import Texts
from game.lab.findings import Findings, Section, paired_bars

BAR_WIDTH = 12


def print_findings(found: Findings, texts: Texts) -> None:
    """With several stages, what the totals show is left out of each stage's part."""
    console = Console(highlight=False)
    console.print(_text(found.title), soft_wrap=True)
    in_totals = {figure.title for figure, _ in found.overall.figures} if found.overall else set()
    for section in found.sections:
        _print_section(console, section, in_totals, texts)
    if found.overall:
        _print_section(console, found.overall, set(), texts)


def _print_section(console: Console, section: Section, skipped: set[str], texts: Texts) -> None:
    console.print()
    console.print(_text(f"{section.title}: {section.verdict}", "bold"), soft_wrap=True)
    for figure, before in section.figures:
        if not isinstance(figure, HeatMap) and figure.title not in skipped:
            console.print(Padding.indent(_text(figure.title, "cyan"), 2))
            console.print(Padding.indent(_body(figure, before, texts), 4))


def _body(figure: Bars | Curve | Note, before: Figure | None, texts: Texts) -> RenderableType:
    if isinstance(figure, Bars):
        return _bars(figure, before, texts)
    if isinstance(before, Curve | Note) and before != figure:
        table = Table.grid(padding=(0, 2))
        table.add_row(_text(texts("lab.without_mods")), _line(before))
        table.add_row(_text(texts("lab.with_mods")), _line(figure))
        return table
    return _line(figure)


def _line(figure: Curve | Note) -> Text:
    return _text(figure.text if isinstance(figure, Note) else _steps(figure.shares))


def _steps(shares: Sequence[float]) -> str:
    """A run of equal values is printed once: `1-9:100% 10:97%`."""
    runs, start = [], 1
    for step, share in enumerate(shares, 1):
        if step == len(shares) or f"{shares[step]:.0%}" != f"{share:.0%}":
            runs.append(f"{step if step == start else f'{start}-{step}'}:{share:.0%}")
            start = step + 1
    return "  ".join(runs)


def _bars(bars: Bars, before: Figure | None, texts: Texts) -> RenderableType:
    table = Table.grid(padding=(0, 2))
    table.add_column()
    table.add_column(justify="right", no_wrap=True)
    table.add_column(width=BAR_WIDTH, overflow="crop", no_wrap=True)
    table.add_column()
    rows = list(paired_bars(bars, before))
    longest = max((bar.share for bar, _ in rows), default=0)
    for bar, old in rows:
        share = f"{bar.share:.1%}" if old is None else f"{old:.1%} → {bar.share:.1%}"
        length = round(BAR_WIDTH * bar.share / longest) if bar.share > 0 else 0
        blocks = _text("█" * length, "yellow")
        table.add_row(_text(bar.label), _text(share), blocks, _text(bar.note or " "))
    return table if rows else _text(texts("lab.none"))


def _text(text: str, style: str = "") -> Text:
    # A mod's name could otherwise send the terminal escape codes.
    return Text("".join(char if char.isprintable() else " " for char in text), style)
