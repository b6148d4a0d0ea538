import games from "virtual:tv-games";
import { useEffect, useState } from "preact/hooks";
import { COMMON } from "../locales/common";
import { LANGUAGES } from "../locales/device";
import { LOBBY } from "../locales/phone";
import { SETUP } from "../locales/setup";
import { CASTING, COMMAND } from "../locales/tv";
import { Art, classes } from "../shared/art";
import { useCell } from "../shared/cell";
import { Button } from "../shared/controls";
import { chooseLang, seconds, t, useLang } from "../shared/language";
import { leaderOf } from "../shared/match";
import { named } from "../shared/names";
import { EarlierParty, GamePicker, OwnDeck, problemOf } from "../shared/panels/game-picker";
import { Notice, SavingNotice } from "../shared/panels/notices";
import { ReactionAdvice } from "../shared/panels/options";
import { StartButton } from "../shared/panels/start";
import { Casting } from "./casting";
import { AskCommand } from "./command";
import { Crowd, EmptySeats, Guests, IN_A_ROW } from "./guests";
import { Checklist, Invitation } from "./invite";
import { useFirstFocus } from "./remote";
import { type Opener, type SheetName, Sheets } from "./sheets";
import { Stage, type TvProps } from "./stage";
import { setUp } from "./window";

const CHECKLIST_AFTER_MS = 30_000;

export function Lobby(props: TvProps) {
  const { party, you } = props;
  const [opened, open] = useState<SheetName | null>(null);
  useFirstFocus("lobby");
  return (
    <Stage screen="lobby">
      <div class="lobby-side">
        <header class="lobby-title">
          <Art name="sticker/logo" />
          <h1>{t(COMMON.product)}</h1>
        </header>
        <Invitation {...props} />
        {you.commands && (
          <div class="row lobby-extras">
            <Button art="avatar/robot" test="bots" onClick={() => open("bots")}>
              {t(LOBBY.robot)}
            </Button>
            {you.laptop && you.player === null && (
              <Button art="sticker/laptop" test="play-here" onClick={() => open("laptop")}>
                {t(COMMAND.playHere)}
              </Button>
            )}
          </div>
        )}
        {!you.commands && <AskCommand you={you} />}
      </div>
      <div class="lobby-main">
        <Tools open={open} />
        <Gathering {...props} />
        <div class="lobby-foot">
          <fieldset class="lobby-games" disabled={!you.commands}>
            <GamePicker party={party} games={games} />
          </fieldset>
          <Launch {...props} open={open} />
        </div>
      </div>
      <Sheets {...props} opened={opened} open={open} />
    </Stage>
  );
}

function Tools({ open }: Opener) {
  const other = useLang() === "ru" ? "en" : "ru";
  return (
    <nav class="tools">
      <Button art="icon/book" test="rules" onClick={() => open("rules")}>
        {t(COMMON.rules)}
      </Button>
      <Button art="icon/history" test="history" onClick={() => open("history")}>
        {t(COMMON.history)}
      </Button>
      <Button art="icon/globe" lang={other} test="other-lang" onClick={() => chooseLang(other)}>
        {LANGUAGES[other]}
      </Button>
      <Button
        art="icon/fullscreen"
        label={t(CASTING.title)}
        test="cast"
        onClick={() => open("casting")}
      />
      <Button art="icon/more" label={t(COMMON.menu)} test="menu" onClick={() => open("menu")} />
    </nav>
  );
}

function useLongWait(waiting: boolean): boolean {
  const [long, setLong] = useState(false);
  useEffect(() => {
    setLong(false);
    if (!waiting) return;
    const timer = setTimeout(() => setLong(true), CHECKLIST_AFTER_MS);
    return () => clearTimeout(timer);
  }, [waiting]);
  return long;
}

/** The middle of the lobby holds two rows, of guests or of advice, under any notices. */
function Gathering({ party, you }: TvProps) {
  const players = party.players.filter(({ role }) => role === "plays");
  const phones = party.players.filter(({ bot, at_laptop }) => !bot && !at_laptop);
  const stuck = useLongWait(phones.length === 0 && party.join_url !== null);
  const earlier = party.earlier !== null && you.commands;
  const rows = Math.ceil(players.length / IN_A_ROW);
  const checklist = stuck && rows + Number(earlier) < 2;
  const used = Math.max(1, rows + Number(checklist)) + Number(earlier);
  const casting = !useCell(setUp) && used < 2;
  return (
    <div class="gathering">
      <div class="lobby-notices">
        <SavingNotice party={party} />
        <OwnDeck party={party} />
        {you.commands && <ReactionAdvice party={party} />}
        {party.tv_delay_ms > 0 && (
          <Notice art="sticker/tv" test="tv-lag">
            {t(SETUP.tvDelay)}: {t(seconds(party.tv_delay_ms))}
          </Notice>
        )}
      </div>
      {earlier && <EarlierParty party={party} games={games} />}
      {casting && <Casting />}
      {checklist && <Checklist />}
      {rows === 0 && !checklist && <EmptySeats />}
      {rows > 0 && (
        <Guests party={party} you={you} players={players} roomy={used < 2 && !casting} />
      )}
      <Crowd players={party.players.filter(({ role }) => role !== "plays")} />
    </div>
  );
}

function Launch({ party, you, open }: TvProps & Opener) {
  const problem = problemOf(party);
  const leader = leaderOf(party);
  const waiting = leader ? named(LOBBY.leaderStarts, { who: leader }) : t(LOBBY.laptopStarts);
  return (
    <section class={classes("paper launch", !you.commands && "launch-idle")}>
      <p class="launch-tagline">{t(games[party.game].tagline)}</p>
      {(problem || !you.commands) && (
        <p class="launch-status" role="status" data-test={problem ? "problem" : "awaiting"}>
          {problem ? t(problem) : waiting}
        </p>
      )}
      {you.commands && (
        <div class="launch-buttons">
          <StartButton party={party} games={games} />
          <Button
            big
            art="icon/gear"
            label={t(SETUP.options)}
            test="options"
            onClick={() => open("options")}
          />
        </div>
      )}
    </section>
  );
}
