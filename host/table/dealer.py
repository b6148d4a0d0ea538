"""Runs a match in time: makes the host's own moves, keeps its deadlines, and pauses it.

No timer is stored. `_agenda` works out from the present state what is due and when, so a pause or
a change of driver cannot leave a stale one behind.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import msgspec

from host.table.clock import Clock
from host.table.errands import Think
from host.table.match import Match
from host.table.news import Arrival, Thought
from host.table.referee import TimedSlap
from host.table.refusals import RefusedError
from host.table.round import Round
from host.table.saved import SlapTime
from host.table.seating import Seating
from host.table.views import PauseReason
from rules.pieces import Event, Move, Viewer
from rules.waits import Beat, Choice, Race, Turn, Wait

COUNTDOWN_MS = 3000
IDLE_ROUNDS = 3
# A move made for a seat comes slowly enough to follow.
_STAND_IN_MS = 1800
_THINKING_LIMIT_MS = 20_000
# Slaps that lost come in a bunch, and are shown together.
_LATE_SLAPS_MS = 100

Action = Callable[[float], object]


class Dealer:
    def __init__(self, match: Match, seating: Seating, played_ms: float = 0) -> None:
        self.match = match
        self.seating = seating
        self.clock = Clock(played_ms)
        self.wait: Wait | None = None
        self.step = 0
        self.round: Round | None = None
        self.answers: dict[int, str] = {}
        self.paused: PauseReason | None = None
        self.resumes_at: float | None = None
        # What the screens have yet to be told.
        self.events: list[Event] = []
        self.changed = True
        self._setup = seating.setup
        self._began = self._turn_began = 0.0
        self._asked_step: int | None = None
        self._thought: Thought | None = None
        self._idle_rounds = 0
        self._show_at: float | None = None

    def start(self, now: float) -> None:
        self.clock.start(now)
        self.look_again(now)

    @property
    def live(self) -> bool:
        return isinstance(self.wait, Race)

    # Time

    def wake_at(self) -> float | None:
        return min((at for at, _ in self._agenda() if at is not None), default=None)

    def tick(self, now: float) -> None:
        """Does the first thing that is due. One only, so that the screens see every step."""
        due = [(at, act) for at, act in self._agenda() if at is not None and at <= now]
        if due:
            min(due, key=lambda entry: entry[0])[1](now)

    def _agenda(self) -> Iterator[tuple[float | None, Action]]:
        yield self._show_at, self._show
        yield self.resumes_at, self._carry_on
        if self.round:
            yield self.round.referee.due_at(), self._judge_on_tick
        wait, speed = self.wait, self._setup.speed
        if isinstance(wait, Race) and self.round:
            yield self.round.ends_at if wait.seats else self.round.reveal_at, self._settle
        elif wait is not None:
            yield self.ends_at(), self.end
        if isinstance(wait, Beat):
            yield self._after(wait.ms / speed), lambda now: self._play(wait.move, now)
        elif isinstance(wait, Turn):
            yield self._stand_in_at(wait), self._stand_in
        elif isinstance(wait, Choice):
            seats = self.match.seats
            if all(seat in self.answers or seats[seat].person is None for seat in wait.seats):
                yield self._after(wait.earliest_ms / speed), lambda now: self._decide(wait, now)
            yield self.wait_ends_at(), lambda now: self._decide(wait, now)

    def _after(self, ms: float) -> float | None:
        return self.clock.when(self._began + ms)

    def ends_at(self) -> float | None:
        return self.clock.when(self.match.time_limit_ms) if self.wait else None

    def wait_ends_at(self) -> float | None:
        """When a turn or a choice runs out of time."""
        if not isinstance(self.wait, Turn | Choice) or self.wait.limit_ms is None:
            return None
        began = self._turn_began if isinstance(self.wait, Turn) else self._began
        return self.clock.when(began + self.wait.limit_ms)

    def _show(self, _now: float) -> None:
        self._show_at, self.changed = None, True

    def show_soon(self, now: float) -> None:
        self._show_at = self._show_at or now + _LATE_SLAPS_MS

    # Moves

    def _play(self, move: Move, now: float) -> Sequence[Event]:
        events = self.match.play(move)
        self.events += events
        self.look_again(now)
        return events

    def look_again(self, now: float) -> None:
        """Finds what the match waits for, now that it has moved on."""
        before, self.changed = self.wait, True
        wait = self.wait = None if self.match.over else self.match.waits_for(self.seating.pacing())
        if isinstance(wait, Race) and isinstance(before, Race):
            return
        self.step, self.answers = next(self.seating.revisions), {}
        self._began = self.clock.played(now)
        if self.round:
            self.round.live = False
        if isinstance(wait, Race):
            self._open_round(wait, now)
        elif isinstance(wait, Turn):
            if not (isinstance(before, Turn) and before.number == wait.number):
                self._turn_began = self._began
            if wait.opens_lap and self.match.last_lap:
                self.end(now)

    def end(self, now: float) -> None:
        self._settle(now)
        if not self.match.over:
            self._play(self.match.game.end_early(), now)
        self.paused = self.resumes_at = None

    # Pauses

    def pause(self, reason: PauseReason, now: float) -> None:
        """A round that is interrupted is settled, since its cards have been seen."""
        self._settle(now)
        if not self.match.over:
            self.paused, self.resumes_at, self.changed = reason, None, True
            self.clock.stop(now)

    def resume(self, now: float) -> None:
        self.paused, self.changed, self._idle_rounds = None, True, 0
        countdown = 0 if self.match.kind == "replay" else COUNTDOWN_MS / self._setup.speed
        self.resumes_at = now + countdown

    def _carry_on(self, now: float) -> None:
        self.resumes_at, self.changed = None, True
        self.clock.start(now)

    def mind_the_away(self, now: float) -> None:
        """Stops while a phone that holds cards is away, and goes on when it is back."""
        away = self.seating.away() if self.wait else set()
        missed = bool(away) and not away.isdisjoint(self.match.game.seats_in_play(self.match.state))
        if missed and not self.paused:
            self.pause("away", now)
            # Settling may have put out the very seat that is missed.
            self.mind_the_away(now)
        elif not missed and self.paused == "away":
            self.resume(now)

    # Turns

    def moves_for(self, seat: int | None) -> Sequence[Move]:
        on_turn = isinstance(self.wait, Turn) and self.wait.seat == seat and self.clock.running
        return self.match.turn_moves() if on_turn else ()

    def play(self, seat: int, step: int, raw: dict[str, Any], now: float) -> None:
        self._check_step(step)
        if not isinstance(self.wait, Turn) or self.wait.seat != seat:
            raise RefusedError("not_your_turn")
        try:
            move = msgspec.convert(raw, self.match.game.move_type)
        except msgspec.ValidationError as error:
            raise RefusedError("malformed") from error
        if move not in self.match.turn_moves():
            raise RefusedError("illegal")
        self._play(move, now)

    def question_for_bot(self) -> Think | None:
        """The errand for a bot whose turn it is, once for each step."""
        wait, match = self.wait, self.match
        level = match.seats[wait.seat].bot if isinstance(wait, Turn) else None
        if not isinstance(wait, Turn) or level is None or self._asked_step == self.step:
            return None
        self._asked_step = self.step
        view = match.game.view(match.state, Viewer(wait.seat))
        seed = self._setup.bots.getrandbits(53)
        return Think(self.step, match.game, view, tuple(match.turn_moves()), level, seed)

    def hear_bot(self, thought: Thought) -> None:
        if thought.step == self.step:
            self._thought = thought

    def _bot_move(self) -> Move | None:
        thought = self._thought
        return thought.move if thought and thought.step == self.step else None

    def _stand_in_at(self, turn: Turn) -> float | None:
        seat = self.match.seats[turn.seat]
        if seat.bot and self._bot_move() is None:
            return self._after(_THINKING_LIMIT_MS)
        soonest = self._after(_STAND_IN_MS / self._setup.speed)
        if seat.person is None or soonest is None:
            return soonest
        out_of_time = self.wait_ends_at()
        return None if out_of_time is None else max(out_of_time, soonest)

    def _stand_in(self, now: float) -> None:
        self._play(self._bot_move() or self.match.absent_move(), now)

    # Choices

    def answer(self, seat: int, step: int, answer: str) -> None:
        self._check_step(step)
        if not isinstance(self.wait, Choice) or seat not in self.wait.seats:
            raise RefusedError("not_your_turn")
        if seat in self.answers:
            raise RefusedError("stale")
        if answer not in self.wait.answers:
            raise RefusedError("illegal")
        self.answers[seat], self.changed = answer, True

    def _decide(self, choice: Choice, now: float) -> None:
        game, state = self.match.game, self.match.state
        bots = {
            seat: game.bot_answer(game.view(state, Viewer(seat)), choice.answers, self._setup.bots)
            for seat in choice.seats
            if self.match.seats[seat].bot
        }
        self._play(self.match.decide(bots | self.answers), now)

    def _check_step(self, step: int) -> None:
        if step != self.step:
            raise RefusedError("stale")
        if not self.clock.running:
            raise RefusedError("not_now")

    # Races

    def round_for(self, step: int) -> Round:
        if self.round is None or self.round.step != step:
            raise RefusedError("stale")
        return self.round

    def slap(self, seat: int, step: int, place: int, arrival: Arrival, claim: float | None) -> None:
        self.round_for(step).hear(seat, place, arrival, claim)
        self._judge(arrival.at)

    def _open_round(self, race: Race, now: float) -> None:
        match, setup = self.match, self._setup
        if self.round:
            self.seating.learn_from(self.round)
        match.rounds += 1
        reveal_at = now + self.seating.lead_ms()
        self.round = Round(self.step, race, reveal_at, self.seating.lanes(race.seats), setup)
        for seat in race.seats:
            if level := match.seats[seat].bot:
                view = match.game.view(match.state, Viewer(seat))
                if slap := match.game.bot_slap(view, level, setup.bots):
                    reaction_ms, place = slap
                    arrival = Arrival(reveal_at + reaction_ms / setup.speed)
                    self.round.referee.hear(seat, place, arrival)

    def _judge_on_tick(self, now: float) -> None:
        if self.round:
            self.round.referee.close_heat(now)
            self._judge(now)

    def _judge(self, now: float) -> None:
        if self.round:
            for slap in self.round.referee.release(now):
                self._count(self.round, slap, now)

    def _count(self, current: Round, slap: TimedSlap, now: float) -> None:
        timing, game = current.time(slap), self.match.game
        bad = False
        if timing.late:
            self.show_soon(now)
        else:
            bad = game.is_bad_slap(self._play(game.slap(slap.seat, slap.place), now))
        self._idle_rounds = 0
        self.match.times.append(
            SlapTime(
                round=self.match.rounds,
                seat=slap.seat,
                place=slap.place,
                reaction_ms=timing.reaction_ms,
                good=timing.good,
                bad=bad,
                late=timing.late,
            )
        )

    def _settle(self, now: float) -> None:
        current = self.round
        if current is None or not current.live:
            return
        for slap in current.referee.release_all(arrived_by=now):
            self._count(current, slap, now)
        while isinstance(self.wait, Race):
            self._play(self.wait.settle, now)
        if current.winner is None:
            current.timed_until = now
        missed = current.contenders or (current.unmanned and current.race.good)
        # Bots alone have nobody to wait for.
        watched = any(not seat.bot for seat in self.match.seats)
        if missed and watched and not current.timings and now >= current.ends_at:
            self._idle_rounds += 1
            if self._idle_rounds >= IDLE_ROUNDS:
                self.pause("idle", now)
