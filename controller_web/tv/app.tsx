import { useEffect, useRef } from "preact/hooks";
import { LINK } from "../locales/link";
import { t, useLang } from "../shared/language";
import { useNamesFont } from "../shared/names";
import { Asks } from "../shared/panels/asks";
import { Toasts } from "../shared/panels/notices";
import { CutOff, Sign } from "../shared/panels/sign";
import { sounds } from "../shared/sounds";
import { type Table, useLink, useTable, useYou } from "../shared/state";
import { Cheers } from "./cheers";
import { Lobby } from "./lobby";
import { MatchScreen } from "./match";
import { useFirstFocus } from "./remote";
import { Stage } from "./stage";
import { TapAlong } from "./tap-along";

export function App() {
  useLang();
  useNamesFont();
  const table = useTable();
  const online = useLink() === "online";
  const asked = useYou()?.commands && online && table?.party.asks.length;
  useDoorbell(table?.party.players.length);
  useFirstFocus(!!asked && "asks");
  return (
    <>
      <Current table={table} />
      <div class="tv-safe tv-over">
        <Cheers />
        {!!asked && table && <Asks party={table.party} />}
      </div>
      <CutOff />
      <Toasts />
    </>
  );
}

function useDoorbell(players: number | undefined): void {
  const before = useRef(players);
  useEffect(() => {
    if (players !== undefined && before.current !== undefined) {
      if (players > before.current) sounds.join();
      if (players < before.current) sounds.leave();
    }
    before.current = players;
  }, [players]);
}

function Current({ table }: { table: Table | null }) {
  const you = useYou();
  if (!table || !you) {
    return (
      <Stage screen="connecting">
        <Sign art="sticker/logo" title={t(LINK.connecting)} />
      </Stage>
    );
  }
  const { party, match } = table;
  if (match) return <MatchScreen key={match.id} {...table} match={match} you={you} />;
  if (party.tap_along) return <TapAlong party={party} you={you} test={party.tap_along} />;
  return <Lobby party={party} you={you} />;
}
