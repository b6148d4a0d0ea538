import { useEffect, useState } from "preact/hooks";
import type { HistoryPage } from "../../../generated/protocol";
import { send, useMessage } from "../../net/connection";
import { useLink } from "../../net/state";

const ASK_AGAIN_MS = 400;

export interface Turning {
  /** Absent on the first page. */
  newer?: () => void;
  olderThan: (game: number) => void;
}

export interface Reading {
  page: HistoryPage | null;
  turning: Turning;
}

/** A page of the host's history, kept up to date. */
export function useReading(): Reading {
  // The cursors of the pages seen so far, for going back.
  const [trail, setTrail] = useState<number[]>([]);
  const [page, setPage] = useState<HistoryPage | null>(null);
  const before = trail[trail.length - 1] ?? null;
  const online = useLink() === "online";
  const read = () => void send({ type: "read_history", before });
  const back = () => setTrail(trail.slice(0, -1));
  useEffect(read, [before, online]);
  useEffect(() => {
    if (!page?.albums_pending) return;
    const timer = setTimeout(read, ASK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [page, before]);
  useMessage("history_changed", read);
  useMessage("history", (answer) => {
    if (answer.before !== before) return;
    if (answer.page.games.length === 0 && before !== null) back();
    else setPage(answer.page);
  });
  // A second tap is ignored here, since disabling the button would lose a remote's focus.
  const olderThan = (game: number) => {
    if (game !== before) setTrail([...trail, game]);
  };
  return { page, turning: { newer: before === null ? undefined : back, olderThan } };
}
