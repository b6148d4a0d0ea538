import { useEffect } from "preact/hooks";
import type { PartyView } from "../../generated/protocol";
import { PLAYERS } from "../../locales/players";
import { Art, Avatar } from "../art";
import { send } from "../connection";
import { Button } from "../controls";
import { t } from "../language";
import { named } from "../names";
import { sounds } from "../sounds";

/** The devices that wait for approval. For whoever commands. */
export function Asks({ party: { asks } }: { party: PartyView }) {
  const newest = asks[asks.length - 1]?.id;
  useEffect(() => {
    if (newest !== undefined) sounds.ask();
  }, [newest]);
  if (asks.length === 0) return null;
  const all = asks.map(({ id }) => id);
  return (
    <div class="asks paper stack" role="status" data-test="asks">
      <ul class="asks-list">
        {asks.map(({ id, face }) => (
          <li key={id} class="ask">
            {face ? <Avatar face={face} /> : <Art name="sticker/tv" />}
            <span class="ask-words">
              {face ? named(PLAYERS.asksSeat, { who: face }) : t(PLAYERS.asksCommand)}
            </span>
            <Button
              art="icon/close"
              label={t(PLAYERS.turnDown)}
              test="refuse"
              onClick={() => send({ type: "approve", asks: [id], yes: false })}
            />
          </li>
        ))}
      </ul>
      <Button
        tone="go"
        art="icon/check"
        test="approve"
        onClick={() => send({ type: "approve", asks: all })}
      >
        {t(asks.length > 1 ? PLAYERS.letAllIn : PLAYERS.letIn)}
      </Button>
    </div>
  );
}
