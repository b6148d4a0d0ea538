import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PartyView, PlayerView } from "../generated/protocol";
import { Art, classes } from "../shared/art";
import { useLink } from "../shared/state";

/** What every page of a player who has joined is drawn from. */
export interface PlayerProps {
  party: PartyView;
  me: PlayerView;
  commands: boolean;
}

export function leaderOf(party: PartyView) {
  return party.players.find(({ face }) => face.id === party.leader)?.face;
}

interface PageProps {
  screen: string;
  scenery?: string;
  children: ComponentChildren;
}

export function Page({ screen, scenery = "scenery/lobby", children }: PageProps) {
  const page = useRef<HTMLElement>(null);
  // What had the focus is gone with the last page, and a screen reader would fall silent.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) page.current?.focus();
  }, [screen]);
  return (
    <main
      ref={page}
      class={`page page-${screen}`}
      tabIndex={-1}
      data-screen={screen}
      data-link={useLink()}
    >
      <div class="page-scenery">
        <Art name={scenery} cover />
      </div>
      {children}
    </main>
  );
}

interface SignProps {
  art: string;
  title: string;
  line?: ComponentChildren;
  children?: ComponentChildren;
}

/** One thing to say, in the middle of the screen. */
export function Sign({ art, title, line, children }: SignProps) {
  return (
    <div class="sign paper stack">
      <Art name={art} class={classes("sign-art", art.startsWith("icon/") && "sign-badge")} />
      <h1>{title}</h1>
      {line && <p>{line}</p>}
      {children}
    </div>
  );
}
