import "./theme.css";
import "./controls.css";
import "./sheet.css";
import "./panels/panels.css";
import "./panels/history.css";
import "./panels/face-fields.css";
import "./panels/interludes.css";
import NoSleep from "nosleep.js";
import { type ComponentChild, render } from "preact";
import type { Hello } from "../generated/protocol";
import { installSprite } from "./art";
import { startClock } from "./clock";
import { connect } from "./connection";
import { allowBuzz } from "./sounds";
import { findVoices } from "./speech";
import { wakeSound } from "./synth";

/** Sound, buzzing and keeping awake need a gesture, and need one again after the page was hidden. */
function wakeOnGesture(): void {
  const noSleep = new NoSleep();
  let awake = false;
  const wake = ({ isTrusted }: Event) => {
    if (!isTrusted) return;
    wakeSound();
    allowBuzz();
    if (awake) return;
    awake = true;
    noSleep.enable().catch(() => undefined);
  };
  for (const type of ["click", "touchend", "keydown"]) document.addEventListener(type, wake, true);
  document.addEventListener("visibilitychange", () => {
    awake = false;
  });
}

/** Marks the page while keys are in use, which is when the focus ring shows. */
function followInput(): void {
  const { classList } = document.documentElement;
  document.addEventListener("keydown", () => classList.add("by-keys"), true);
  document.addEventListener("pointerdown", () => classList.remove("by-keys"), true);
}

/** Starts a screen in the page's `#app`. Import this first, so that the theme's styles lead. */
export function boot(screen: Hello["screen"], app: ComponentChild): void {
  installSprite();
  wakeOnGesture();
  followInput();
  if (screen === "tv") findVoices();
  connect(screen);
  startClock();
  render(app, document.getElementById("app") as HTMLElement);
}
