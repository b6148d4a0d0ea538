"""Counts trials, within a limit of time, and reports on them as they go."""

import sys
import time
from itertools import cycle

GAMES = ("khrum", "gribok")


def report(text):
    print(text, file=sys.stderr, flush=True)


class Tally:
    def __init__(self, name, most, seconds):
        self.tried = self.survived = 0
        self._name, self._most = name, most
        self._deadline = time.monotonic() + seconds

    @property
    def wants_more(self):
        # However slow the machine is, each game gets a trial.
        in_time = self.tried < len(GAMES) or time.monotonic() < self._deadline
        return in_time and self.tried < self._most

    def games(self):
        """The two games in turn, for as long as trials are wanted."""
        for game in cycle(GAMES):
            if not self.wants_more:
                break
            yield game
        late = "" if self.tried >= self._most else f", and no time for all {self._most}"
        report(f"{self._name}: {self.survived} of {self.tried} in all{late}")

    def begin(self):
        self.tried += 1
        if self.tried % max(1, self._most // 10) == 0:
            report(f"{self._name}: {self.tried} of {self._most}")

    def judge(self, fault):
        if fault:
            report(f"{self._name}: FAILED: {fault}")
        else:
            self.survived += 1
