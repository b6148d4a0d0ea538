import type { ComponentChildren } from "preact";
import type { Face } from "../generated/protocol";
import { AVATARS, COLOURS } from "../locales/faces";
import { type Text, t } from "./language";

type Faces = Record<string, Face>;

const SLOT = /\{(\w+)\}/g;

export function nameOf(face: Face): string {
  if (face.name) return face.name;
  const word = t(AVATARS[face.avatar]);
  // Bots share one avatar, so their colours tell them apart.
  return face.avatar === "robot" ? `${t(COLOURS[face.colour])} ${word.toLowerCase()}` : word;
}

/** Isolated, so that a right-to-left name cannot turn the sentence round. */
export function Name({ face }: { face: Face }) {
  return <bdi>{nameOf(face)}</bdi>;
}

/** A text with names in its slots: `named({ ru: "Ходит {who}", … }, { who: face })`. */
export function named(text: Text, faces: Faces): ComponentChildren {
  return t(text)
    .split(SLOT)
    .map((part, index) => (index % 2 ? <Name face={faces[part]} /> : part));
}

/** The same as a plain string, for a label or for speech. */
export function spelled(text: Text, faces: Faces): string {
  return t(text).replace(SLOT, (_, slot) => nameOf(faces[slot]));
}
