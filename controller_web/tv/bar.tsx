import games from "virtual:tv-games";
import type { MatchView } from "../generated/protocol";
import { COMMON } from "../locales/common";
import { MATCH } from "../locales/match";
import { Art } from "../shared/art";
import { send } from "../shared/connection";
import { Button } from "../shared/controls";
import { t } from "../shared/language";
import { Caption, TimeLeft } from "../shared/panels/interludes";
import { SavingNotice } from "../shared/panels/notices";
import { ReplayControls } from "../shared/panels/replay";
import { Evening } from "./evening";
import type { Opener } from "./sheets";
import type { TvProps } from "./stage";

interface Props extends TvProps, Opener {
  match: MatchView;
  /** The finale is over, and the results are up. */
  counted: boolean;
}

export function Bar({ match, party, you, open, counted }: Props) {
  const game = games[match.game];
  const { replay, scene } = match;
  const running = you.commands && !match.results;
  return (
    <header class="tools tv-bar">
      <h1 class={scene ? "unseen" : "pill tv-bar-title"}>
        <Art name={`${match.game}/emblem`} />
        {t(game.title)}
      </h1>
      <Caption match={match} game={game} />
      {!match.results && match.ends_at !== null && (
        <span class="pill" data-test="time-left">
          <Art name="icon/timer" />
          <TimeLeft until={match.ends_at} />
        </span>
      )}
      {replay && (
        <b class="pill" data-test="replay-position">
          <Art name="icon/replay" />
          {t(MATCH.replay)} {replay.position}/{replay.length}
        </b>
      )}
      {!scene && (
        <div class="tv-bar-space">
          {!replay && (counted ? <Evening party={party} /> : <SavingNotice party={party} />)}
        </div>
      )}
      {you.commands && <ReplayControls match={match} />}
      {running && match.kind !== "game" && (
        <Button
          art={replay ? "icon/close" : "icon/fast"}
          label={t(replay ? MATCH.toLobby : MATCH.skipLesson)}
          test={replay ? "bar-leave" : "bar-skip"}
          onClick={() => send(replay ? { type: "to_lobby", match: match.id } : { type: "start" })}
        />
      )}
      {running && match.kind === "game" && (
        <Button
          art="icon/pause"
          label={t(MATCH.pause)}
          disabled={match.paused !== null}
          test="bar-pause"
          onClick={() => send({ type: "pause", match: match.id })}
        />
      )}
      <Button art="icon/book" label={t(COMMON.rules)} test="rules" onClick={() => open("rules")} />
      <Button art="icon/more" label={t(COMMON.menu)} test="menu" onClick={() => open("menu")} />
    </header>
  );
}
