import games from "virtual:tv-games";
import { useEffect } from "preact/hooks";
import type { MatchView, Results } from "../../generated/protocol";
import { MATCH, PLAY, RESULTS } from "../../locales/match";
import { wins } from "../../locales/players";
import { sounds } from "../../shared/audio/sounds";
import { Avatar } from "../../shared/faces/avatar";
import { Name, named, nameOf } from "../../shared/faces/names";
import { t } from "../../shared/language";
import { leaderOf } from "../../shared/match";
import { send } from "../../shared/net/connection";
import { Download } from "../../shared/panels/history/download";
import { Problem } from "../../shared/panels/lobby/game-picker";
import { StartButton } from "../../shared/panels/lobby/start";
import { FacesLine, swaps } from "../../shared/panels/players/turns";
import { Confetti } from "../../shared/panels/results/confetti";
import { Picture } from "../../shared/panels/results/picture";
import { Winners } from "../../shared/panels/results/winners";
import { Button } from "../../shared/ui/controls";
import { useFirstFocus } from "../remote";
import type { TvProps } from "../stage";
import { Standings } from "./standings";
import "./results.css";

const SIDE_RACERS = 5;

interface Props extends TvProps {
  match: MatchView;
  results: Results;
}

export function ResultsView(props: Props) {
  const { match, results, party } = props;
  const { winners } = results;
  useEffect(() => {
    if (winners.length > 0) sounds.win();
  }, []);
  useFirstFocus("results");
  return (
    <div class="game-box finale">
      <div class="finale-table">
        <Standings match={match} results={results} />
        {results.side_race.length > 0 && <SideRace results={results} />}
        {!match.replay && <FacesLine groups={swaps(party)} test="next-up" class="next-line" />}
      </div>
      <div class="finale-side">
        <div class="finale-moment">
          <Winners match={match} results={results} />
        </div>
        <Next {...props} />
      </div>
      {winners.length > 0 && <Confetti />}
    </div>
  );
}

function SideRace({ results }: { results: Results }) {
  const racers = results.side_race.slice(0, SIDE_RACERS);
  return (
    <p class="pill side-line" data-test="side-race">
      <b>{t(RESULTS.sideRace)}</b>
      {racers.map(({ face, wins: count }, rank) => (
        <span key={face.id} title={nameOf(face)}>
          <Avatar face={face} class="side-avatar" />
          {rank === 0 ? (
            <span class="one-line">
              <Name face={face} />: {t(wins(count))}
            </span>
          ) : (
            count
          )}
        </span>
      ))}
    </p>
  );
}

function Next({ match, results, party, you }: Props) {
  const leader = leaderOf(party);
  const rematch = you.commands && !match.replay;
  return (
    <div class="stack finale-next">
      {rematch && <Problem party={party} />}
      {rematch && !party.problem && <StartButton party={party} games={games} rematch />}
      <div class="finale-ways">
        {you.commands ? (
          <Button
            art="icon/back"
            test="to-lobby"
            onClick={() => send({ type: "to_lobby", match: match.id })}
          >
            {t(MATCH.toLobby)}
          </Button>
        ) : (
          <p class="paper">
            {leader ? named(PLAY.leaderDecides, { who: leader }) : t(RESULTS.nobody)}
          </p>
        )}
        {match.kind !== "lesson" && results.counted && (
          <>
            <Picture game={games[match.game]} match={match} results={results} />
            <Download url={results.record_url} />
          </>
        )}
      </div>
    </div>
  );
}
