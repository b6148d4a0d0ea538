"""Drives a beat: makes the game's own move after a while."""

from host.table.play.clock import Agenda
from host.table.play.drivers.driver import Controls, Driver
from host.table.tracking import ChangeFlag
from rules.waits import Beat


class BeatDriver(Driver[Beat]):
    def __init__(self, changes: ChangeFlag, controls: Controls, speed: float) -> None:
        super().__init__(changes, controls)
        self._speed = speed

    def ends_at(self) -> float | None:
        return self._controls.after(self.wait.ms / self._speed) if self.wait else None

    def agenda(self) -> Agenda:
        if beat := self.wait:
            yield self.ends_at(), lambda now: self._controls.play(beat.move, now)
