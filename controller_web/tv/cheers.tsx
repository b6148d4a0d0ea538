import { useRef, useState } from "preact/hooks";
import type { Cheered } from "../generated/protocol";
import { CHEERS } from "../locales/match";
import { Art, Avatar } from "../shared/art";
import { useMessage } from "../shared/connection";
import { t } from "../shared/language";
import { sounds } from "../shared/sounds";

const MOST = 10;
const LANES = 4;

export function Cheers() {
  const [flying, setFlying] = useState<(Cheered & { id: number })[]>([]);
  const count = useRef(0);
  useMessage("cheered", (cheer) => {
    const id = count.current++;
    sounds.cheer();
    setFlying((others) => [...others, { ...cheer, id }].slice(-MOST));
  });
  return (
    <>
      {flying.map(({ id, face, kind }) => (
        <span
          key={id}
          class={`cheer cheer-${id % LANES}`}
          data-test="cheer"
          onAnimationEnd={() => setFlying((all) => all.filter((cheer) => cheer.id !== id))}
        >
          <Art name={`sticker/${kind}`} label={t(CHEERS[kind])} />
          <Avatar face={face} />
        </span>
      ))}
    </>
  );
}
