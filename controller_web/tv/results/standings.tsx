import games from "virtual:tv-games";
import type { MatchView, Results } from "../../generated/protocol";
import { colourOf } from "../../shared/faces/avatar";
import { Name } from "../../shared/faces/names";
import { SeatAvatar } from "../../shared/faces/seat-avatar";
import { standingOf } from "../../shared/match";
import { ranking } from "../../shared/ranking";
import { Art, classes } from "../../shared/ui/art";
import "./standings.css";

/** Up to this many get tall lines. */
const FEW = 4;
/** More than this many stand in two columns. */
const ONE_COLUMN = 8;
const ENTRY_GAP_MS = 70;

interface Props {
  match: MatchView;
  results: Results;
}

export function Standings({ match, results }: Props) {
  const order = ranking(results);
  return (
    <ol
      class={classes(
        "ranks",
        order.length <= FEW && "ranks-few",
        order.length > ONE_COLUMN && "ranks-many",
      )}
      style={{ "--rows": Math.ceil(order.length / 2) }}
    >
      {order.map((seat, rank) => (
        <li
          key={seat}
          class={classes(
            "paper rank",
            colourOf(match.seats[seat].face),
            results.winners.includes(seat) && "rank-won",
          )}
          // The last place comes in first.
          style={{
            animationDelay: `calc(var(--moment) + ${(order.length - 1 - rank) * ENTRY_GAP_MS}ms)`,
          }}
          data-test={`result-${seat}`}
        >
          <Standing match={match} results={results} seat={seat} />
        </li>
      ))}
    </ol>
  );
}

function Standing({ match, results, seat }: Props & { seat: number }) {
  const game = games[match.game];
  const { face, place, left, score, distinction, times } = standingOf(game, match, results, seat);
  return (
    <>
      <b class="rank-place">{place}</b>
      <SeatAvatar seat={match.seats[seat]} class="rank-avatar" />
      <b class="rank-name wrapping">
        <Name face={face} />
      </b>
      <div class="rank-facts">
        {left && <small data-test="left">{left}</small>}
        {/* Bad slaps are counted on the phones, and not before the whole room. */}
        {!left && times.length > 0 && <small>{times.join(" · ")}</small>}
        {game.ResultDetail && <game.ResultDetail match={match} seat={seat} />}
      </div>
      {distinction && (
        <div class="rank-honour">
          <Art name={distinction.art} />
          <small>
            <b>{distinction.title} </b>
            {distinction.fact}
          </small>
        </div>
      )}
      <p class="rank-score">
        {score.split(/(−?\d+)/).map((part, index) => (index % 2 ? <b key={part}>{part}</b> : part))}
      </p>
    </>
  );
}
