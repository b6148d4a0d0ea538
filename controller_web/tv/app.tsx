import games from "virtual:tv-games";
import { Art } from "../shared/art";
import { t, useLang } from "../shared/language";
import { screenKey } from "../shared/match";
import { useTable } from "../shared/state";

export function App() {
  useLang();
  const table = useTable();
  const match = table?.match;
  const game = match && games[match.game];
  return (
    <main class="screen" data-screen={match ? "match" : "lobby"}>
      <Art name={match ? `${match.game}/scenery` : "scenery/lobby"} cover />
      <div class="safe">
        <header class="bar">{game && <h1>{t(game.title)}</h1>}</header>
        <div class="game-box">
          {table && match && game && (
            <game.Screen key={screenKey(match)} {...table} match={match} />
          )}
        </div>
        <img class="corner-code" src="/qr.svg" alt="" />
      </div>
    </main>
  );
}
