import games from "virtual:tv-games";
import type { ComponentChildren } from "preact";
import type { MatchView } from "../generated/protocol";
import { COMMON } from "../locales/common";
import { PLAYERS } from "../locales/players";
import { SETUP } from "../locales/setup";
import { CASTING, COMMAND } from "../locales/tv";
import { type Text, t } from "../shared/language";
import { HistorySheet } from "../shared/panels/history/history";
import { Options } from "../shared/panels/lobby/options";
import { LessonButton } from "../shared/panels/lobby/start";
import { Troubles } from "../shared/panels/lobby/troubles";
import { MeasureButton } from "../shared/panels/lobby/tv-delay";
import { MatchMenu } from "../shared/panels/match/match-menu";
import { AddBot, PlayersSheet } from "../shared/panels/players/players";
import { SeatsSheet } from "../shared/panels/players/seats-sheet";
import { DeviceSettings } from "../shared/panels/settings/device";
import { Art } from "../shared/ui/art";
import { Button } from "../shared/ui/controls";
import { Sheet } from "../shared/ui/sheet";
import { AskCommand, LaptopJoin, maySitAtLaptop } from "./command";
import { CastingSteps, FullScreenButton } from "./lobby/casting";
import { MusicSwitch } from "./music/music";
import { ProgramButtons } from "./program/program";
import type { TvProps } from "./stage";
import "./sheets.css";

type Plain = "menu" | "rules" | "casting" | "options" | "bots" | "laptop";

export type SheetName = Plain | "history" | "seats" | "players";

export interface Opener {
  open: (sheet: SheetName | null) => void;
}

interface Props extends TvProps, Opener {
  match?: MatchView;
}

interface Contents {
  title: Text;
  art: string;
  wide?: boolean;
  body: ComponentChildren;
  footer?: ComponentChildren;
}

export function Sheets({ opened, ...props }: Props & { opened: SheetName | null }) {
  if (!opened) return null;
  const { party, you, match, open } = props;
  const id = match?.game ?? party.game;
  const game = games[id];
  const close = () => open(null);
  if (opened === "players") return <PlayersSheet party={party} paged onClose={close} />;
  if (opened === "history") return <HistorySheet games={games} onClose={close} />;
  if (opened === "seats")
    return match ? <SeatsSheet match={match} party={party} onClose={close} /> : null;
  const sheets: Record<Plain, Contents> = {
    menu: { title: COMMON.menu, art: "sticker/logo", wide: true, body: <Menu {...props} /> },
    rules: {
      title: game.title,
      art: `${id}/emblem`,
      wide: true,
      body: <game.Rules />,
      footer: you.commands && !match && <LessonButton party={party} />,
    },
    casting: {
      title: CASTING.title,
      art: "sticker/tv",
      wide: true,
      body: (
        <div class="stack">
          <CastingSteps large />
          <small data-test="mac-advice">{t(CASTING.onAMac)}</small>
        </div>
      ),
      footer: (
        <div class="casting-foot">
          <FullScreenButton onDone={close} />
          {you.commands && !match && <p>{t(SETUP.lagging)}</p>}
          {you.commands && !match && <MeasureButton />}
        </div>
      ),
    },
    options: {
      title: SETUP.options,
      art: `${id}/emblem`,
      wide: true,
      body: <Options party={party} games={games} paged />,
    },
    bots: { title: PLAYERS.robots, art: "avatar/robot", body: <AddBot onAdd={close} /> },
    laptop: {
      title: COMMAND.playHereTitle,
      art: "sticker/laptop",
      body: <LaptopJoin party={party} you={you} onDone={close} />,
    },
  };
  const { title, body, ...frame } = sheets[opened];
  return (
    <Sheet key={opened} {...frame} title={t(title)} test={`${opened}-sheet`} onClose={close}>
      {body}
    </Sheet>
  );
}

function Menu({ party, you, match, open }: Props) {
  const close = () => open(null);
  return (
    <div class="tv-menu">
      <div class="stack">
        {match && <Troubles party={party} />}
        {!you.commands && <AskCommand you={you} />}
        {you.commands && match && <MatchMenu match={match} party={party} paged onDone={close} />}
        {!match && <Art name="sticker/logo" class="tv-menu-logo" />}
        {you.commands && !match && (
          <Button big art="sticker/crown" test="players" onClick={() => open("players")}>
            {t(COMMON.players)}
          </Button>
        )}
        {match && (
          <div class="row">
            {maySitAtLaptop(you) && (
              <Button art="sticker/laptop" test="menu-play-here" onClick={() => open("laptop")}>
                {t(COMMAND.playHereTitle)}
              </Button>
            )}
            {match.results && (
              <Button art="sticker/trophy" test="history" onClick={() => open("history")}>
                {t(COMMON.history)}
              </Button>
            )}
          </div>
        )}
        <FullScreenButton onDone={close} />
        <ProgramButtons />
      </div>
      <div class="stack tiles">
        <DeviceSettings game={games[match?.game ?? party.game]} />
        <MusicSwitch />
      </div>
    </div>
  );
}
