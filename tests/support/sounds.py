"""Sound files of every format, and a worker that needs no waiting for."""

import io
from concurrent.futures import Executor, Future

import numpy as np
import soundfile

RATE = 8000


def tone(seconds=1, channels=1):
    """Each channel has a level of its own."""
    wave = np.sin(2 * np.pi * 440 * np.arange(round(seconds * RATE)) / RATE)
    return wave[:, None] * np.linspace(0.5, 0.25, channels)


def encoded(signal, form, subtype=None, rate=RATE):
    soundfile.write(content := io.BytesIO(), signal, rate, subtype, format=form)
    return content.getvalue()


class Worker(Executor):
    """Works at once, unless it is busy."""

    def __init__(self):
        self.is_busy, self._jobs = False, []

    def submit(self, job):
        self._jobs.append((future := Future(), job))
        if not self.is_busy:
            self.finish()
        return future

    def finish(self):
        while self._jobs:
            future, job = self._jobs.pop(0)
            future.set_result(job())
