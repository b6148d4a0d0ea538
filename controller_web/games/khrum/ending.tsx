// The parts of the last two players' choice that both screens show.

import { Art, Avatar } from "../../shared/art";
import { useSecondsLeft } from "../../shared/clock";
import { t } from "../../shared/language";
import { Name } from "../../shared/names";
import type { Choice } from "./choice";
import type { KhrumMatch } from "./types";
import { cards, WORDS } from "./words";

export interface EndingProps {
  match: KhrumMatch;
  choice: Choice;
}

export function EndingTitle({ choice }: Pick<EndingProps, "choice">) {
  const left = useSecondsLeft(choice.ends_at);
  return (
    <h2>
      {t(WORDS.twoLeft)}
      {left !== null && (
        <span class="kh-seconds" role="timer" data-test="time-left">
          <Art name="icon/timer" />
          {left}
        </span>
      )}
    </h2>
  );
}

export function Finalists({ match, choice }: EndingProps) {
  return (
    <ul class="kh-finalists">
      {choice.seats.map((seat) => (
        <li key={seat}>
          <Avatar face={match.seats[seat].face} />
          <p>
            <b class="one-line">
              <Name face={match.seats[seat].face} />
            </b>
            {t(cards(match.table.seats[seat].held))}
          </p>
          {choice.answered.includes(seat) && <Art name="sticker/good" />}
        </li>
      ))}
    </ul>
  );
}
