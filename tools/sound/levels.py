"""Measures the sound files: python -m tools.sound.levels"""

from pathlib import Path
from statistics import median

from game.engine.paths import RESOURCES
from tools.sound import meters
from tools.sound.mastering import read_sound


def _piece(path: Path) -> str:
    signal, rate = read_sound(path)
    mono = signal.mean(0)
    cents, in_tune = meters.tuning(mono, rate)
    return (
        f"{path.stem:14}{len(mono) / rate:8.1f}{meters.loudness(signal, rate):8.1f}"
        f"{meters.loudness_range(signal, rate):8.1f}{meters.true_peak(signal):8.1f}"
        f"{meters.harshness(mono, rate):8.1%}{cents:+8.1f}{in_tune:8.0%}"
        f"{max(map(meters.seam, signal)):8.2f}{meters.correlation(signal):8.2f}"
        f"{meters.balance(signal):+8.1f}{meters.mono_loss(signal):8.1f}"
    )


def _effects(folder: Path) -> str:
    sounds = {path.stem: read_sound(path) for path in folder.glob("*.wav")}
    levels = sorted((meters.loudest_moment(*sound), name) for name, sound in sounds.items())
    (low, quietest), (high, loudest) = levels[0], levels[-1]
    peak = max(meters.true_peak(signal) for signal, _ in sounds.values())
    return (
        f"{folder.name}: {len(sounds)} effects, from {low:.0f} LUFS ({quietest}) to {high:.0f}"
        f" ({loudest}), median {median(level for level, _ in levels):.0f}; peak {peak:.1f} dB"
    )


def main() -> None:
    headings = ("seconds", "LUFS", "range", "peak", "2-5 kHz", "cents", "in tune", "seam")
    stereo = ("corr.", "balance", "in mono")
    print(f"{'piece':14}" + "".join(f"{heading:>8}" for heading in headings + stereo))
    pieces = sorted((RESOURCES / "music").glob("*.ogg"))
    print(*map(_piece, pieces), sep="\n")
    print(f"{sum(path.stat().st_size for path in pieces) / 1e6:.1f} MB of music\n")
    for folder in sorted({path.parent for path in (RESOURCES / "sounds").rglob("*.wav")}):
        print(_effects(folder))


if __name__ == "__main__":
    main()
