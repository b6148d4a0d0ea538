// What the shell lays over a game's own screen.

import { useEffect } from "preact/hooks";
import type { ChoiceView, MatchView } from "../generated/protocol";
import { MATCH, PAUSES } from "../locales/match";
import { PLAY } from "../locales/phone";
import { Art, Avatar, classes } from "../shared/art";
import { useSecondsLeft } from "../shared/clock";
import { send } from "../shared/connection";
import type { GameBox } from "../shared/game";
import { t } from "../shared/language";
import { named } from "../shared/names";
import { ResumeButton } from "../shared/panels/match-menu";
import { AwaySeats, awaySeats } from "../shared/panels/seats";
import { buzz, sounds } from "../shared/sounds";
import { Pad } from "./pad";
import { leaderOf, type PlayerProps, Sign } from "./page";

export function Pause({ match, party, commands }: PlayerProps & { match: MatchView }) {
  useEffect(() => sounds.pause(), []);
  if (!match.paused) return null;
  const leader = leaderOf(party);
  const away = awaySeats(match).map((seat) => match.seats[seat].face);
  return (
    <div class="veil" role="status" data-test="paused">
      <Sign
        art={match.paused === "away" ? "sticker/sleep" : "icon/pause"}
        title={t(MATCH.pause)}
        line={t(PAUSES[match.paused])}
      >
        {commands && <AwaySeats match={match} />}
        {commands && <ResumeButton match={match} />}
        {!commands &&
          away.map((face) => (
            <p key={face.id} class="missed">
              <Avatar face={face} /> {named(MATCH.isAway, { who: face })}
            </p>
          ))}
        {!commands && leader && match.paused !== "away" && (
          <small>{named(PLAY.leaderResumes, { who: leader })}</small>
        )}
      </Sign>
    </div>
  );
}

export function Countdown({ until }: { until: number }) {
  const left = useSecondsLeft(until);
  useEffect(() => {
    if (!left) return;
    sounds.tick();
    buzz(15);
  }, [left]);
  if (!left) return null;
  return (
    <div class="countdown" role="timer" data-test="countdown">
      <b key={left}>{left}</b>
    </div>
  );
}

interface LessonProps {
  match: MatchView;
  game: GameBox;
}

export function Caption({ match: { scene }, game }: LessonProps) {
  if (!scene) return null;
  return (
    <p class={classes("caption", scene.done && "caption-done")} role="status" data-test="caption">
      <span class="caption-count">
        <Art key={scene.done} name={scene.done ? "sticker/good" : "sticker/lesson"} />
        {scene.number}/{scene.of}
      </span>
      <span>{t(game.scenes[scene.name])}</span>
    </p>
  );
}

export function RollCall({ match, game, choice }: LessonProps & { choice: ChoiceView }) {
  const { seat } = match;
  const due = seat !== null && choice.seats.includes(seat) && !choice.answered.includes(seat);
  const shout = () => {
    sounds.cheer();
    if (due) send({ type: "answer", step: choice.step, answer: choice.answers[0] });
  };
  return (
    <div class="veil">
      <Pad class={due ? "button-sun roll-call-due" : "button-go"} test="roll-call" onSlap={shout}>
        <Art name={`${match.game}/emblem`} class="huge-pad-art" />
        <span class="roll-call-title">{t(game.title)}</span>
        <span>{t(due ? PLAY.rollCall : PLAY.rollCallDone)}</span>
        <span class="faces">
          {choice.seats
            .filter((each) => match.seats[each].driver === "person")
            .map((each) => (
              <Avatar
                key={each}
                face={match.seats[each].face}
                class={choice.answered.includes(each) ? "" : "roll-call-silent"}
              />
            ))}
        </span>
      </Pad>
    </div>
  );
}
