"""Numbers for what an ear would notice. A stereo signal has a row for each side."""

import numpy as np

from tools.sound.signals import Signal

# The two filters of ITU-R BS.1770 at 48 kHz, each as its numerator and denominator.
_K_WEIGHTING = (
    ((1.53512486, -2.69169619, 1.19839281), (1, -1.69065929, 0.73248077)),
    ((1, -2, 1), (1, -1.99004745, 0.99007225)),
)


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def amplitude(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def _block_powers(signal: Signal, rate: int, seconds: float) -> Signal:
    """K-weighted, in blocks that overlap by three quarters."""
    if signal.ndim > 1:
        return np.asarray(sum(_block_powers(side, rate, seconds) for side in signal))
    size, block = 1 << (len(signal) + rate // 2).bit_length(), round(seconds * rate)
    z = np.exp(2j * np.pi * np.fft.rfftfreq(size, 1 / rate) / 48_000)
    spectrum = np.fft.rfft(signal, size)
    for above, below in _K_WEIGHTING:
        spectrum *= np.polyval(above, z) / np.polyval(below, z)
    heard = np.fft.irfft(spectrum)[: max(len(signal), block + 1)]
    energy = np.cumsum(heard**2)
    return np.asarray((energy[block:] - energy[:-block])[:: block // 4] / block)


def _lufs(power: float) -> float:
    return decibels(power**0.5) - 0.691


def loudness(signal: Signal, rate: int) -> float:
    """Integrated, in LUFS: pauses don't count."""
    powers = _block_powers(signal, rate, 0.4)
    powers = powers[powers > 1e-7]
    return _lufs(powers[powers > powers.mean() / 10].mean())


def loudest_moment(signal: Signal, rate: int) -> float:
    """The loudest tenth of a second, in LUFS, for sounds too short for `loudness`."""
    return _lufs(_block_powers(signal, rate, 0.1).max())


def loudness_range(signal: Signal, rate: int) -> float:
    """From the quiet to the loud stretches of three seconds, in LU."""
    quiet, loud = np.percentile(_block_powers(signal, rate, 3), (10, 95))
    return _lufs(loud) - _lufs(quiet)


def true_peak(signal: Signal) -> float:
    """In dB of full scale, counting the peaks between samples."""
    return decibels(
        4 * float(np.abs(np.fft.irfft(np.fft.rfft(signal), 4 * signal.shape[-1])).max())
    )


def _power_spectrum(signal: Signal, rate: int) -> tuple[Signal, Signal]:
    pitches = np.fft.rfftfreq(len(signal), 1 / rate).astype(np.float64)
    return pitches, np.abs(np.fft.rfft(signal)) ** 2


def harshness(signal: Signal, rate: int) -> float:
    """The share of the energy from 2 to 5 kHz, where the ear tires first."""
    pitches, power = _power_spectrum(signal, rate)
    return float(power[(pitches > 2000) & (pitches < 5000)].sum() / power.sum())


def tuning(signal: Signal, rate: int) -> tuple[float, float]:
    """For 200 to 2,000 Hz: its mean offset from A = 440 in cents, and the share within 25 cents."""
    pitches, power = _power_spectrum(signal, rate)
    band = (pitches > 200) & (pitches < 2000)
    cents, power = (1200 * np.log2(pitches[band] / 440) + 50) % 100 - 50, power[band]
    return float(np.average(cents, weights=power)), float(
        power[abs(cents) < 25].sum() / power.sum()
    )


def correlation(stereo: Signal) -> float:
    """1 if the sides are alike, 0 if they are unrelated, and less if they cancel each other."""
    return float(np.asarray(np.corrcoef(stereo))[0, 1])


def balance(stereo: Signal) -> float:
    """How much louder the right side is, in dB."""
    return decibels(stereo[1].std() / stereo[0].std())


def mono_loss(stereo: Signal) -> float:
    """What is lost when one speaker plays both sides, in dB."""
    return decibels(stereo.std() / stereo.mean(0).std())


def seam(signal: Signal) -> float:
    """The kink where the end meets the start, over the sharpest in the 2,000 samples around it."""
    kinks = np.abs(np.diff(np.concatenate([signal[-1000:], signal[:1000]]), 2))
    return float(kinks[998:1000].max() / np.delete(kinks, (998, 999)).max())
