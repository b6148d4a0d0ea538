import type { Evening } from "../../../generated/protocol";
import { day, HISTORY } from "../../../locales/history";
import { t } from "../../language";
import { seconds } from "../../numbers";
import { Art } from "../../ui/art";
import "./plot.css";

const [WIDTH, HEIGHT, MARGIN] = [240, 120, 12];
/** A smaller spread than this is noise, and is not blown up to the full height. */
const LEAST_SPREAD_MS = 200;

/** One player's reaction time over the evenings: the higher, the quicker. */
export function ReactionPlot({ evenings }: { evenings: Evening[] }) {
  const times = evenings.map(({ reaction_ms }) => reaction_ms);
  const [least, most] = [Math.min(...times), Math.max(...times)];
  const spread = Math.max(most - least, LEAST_SPREAD_MS);
  const points = times.map((ms, index) => [
    times.length > 1 ? MARGIN + ((WIDTH - 2 * MARGIN) * index) / (times.length - 1) : WIDTH / 2,
    HEIGHT / 2 + ((HEIGHT - 2 * MARGIN) * (ms - (least + most) / 2)) / spread,
  ]);
  const ends = evenings.filter((_, index) => index === 0 || index === evenings.length - 1);
  return (
    <figure class="plot">
      <h4>
        <Art name="sticker/rocket" />
        <span class="wrapping">
          {t(HISTORY.reaction)}
          <small>{t(HISTORY.higher)}</small>
        </span>
      </h4>
      <svg
        class="plot-line"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={times.map((ms) => t(seconds(ms))).join("; ")}
      >
        <polyline points={points.join(" ")} />
        {points.map(([x, y]) => (
          <circle key={x} cx={x} cy={y} r={points.length > 20 ? 3 : 5} />
        ))}
      </svg>
      <figcaption>
        {ends.map((evening) => (
          <small key={evening.day}>
            {t(day(evening.day))}: <b>{t(seconds(evening.reaction_ms))}</b>
          </small>
        ))}
      </figcaption>
    </figure>
  );
}
