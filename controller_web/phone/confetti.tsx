import { colourOf } from "../shared/art";
import { useWelcome } from "../shared/state";

const WAVES = 3;
/** Stepping by the golden ratio scatters the pieces evenly, with no pattern to see. */
const SCATTER = 0.618;

export function Confetti() {
  const colours = useWelcome()?.colours ?? [];
  const pieces = Array.from({ length: colours.length * WAVES }, (_, piece) => piece);
  return (
    <div class="confetti">
      {pieces.map((piece) => (
        <i
          key={piece}
          class={colourOf({ colour: colours[piece % colours.length] })}
          style={{ left: `${((piece * SCATTER) % 1) * 100}%`, animationDelay: `${piece * 70}ms` }}
        />
      ))}
    </div>
  );
}
