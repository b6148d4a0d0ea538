import { useLayoutEffect, useState } from "preact/hooks";
import { keep, recall } from "./storage";

/** A value that lives outside the components, which can follow it with `useCell`. */
export class Cell<T> {
  private readonly watchers = new Set<(value: T) => void>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  set(value: T): void {
    if (value === this.current) return;
    this.current = value;
    for (const watcher of [...this.watchers]) watcher(value);
  }

  /** Returns the function that stops watching. */
  watch(watcher: (value: T) => void): () => void {
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  }
}

/** A setting of this device. */
export function remembered<T extends string | number | boolean>(key: string, initial: T): Cell<T> {
  const kept = recall(key);
  const cell = new Cell(typeof kept === typeof initial ? (kept as T) : initial);
  cell.watch((value) => keep(key, value));
  return cell;
}

export function useCell<T>(cell: Cell<T>): T {
  const [, redraw] = useState({});
  const drawn = cell.value;
  useLayoutEffect(() => cell.watch(() => redraw({})), [cell]);
  // A child's effect may have changed it before this component began to watch.
  useLayoutEffect(() => {
    if (cell.value !== drawn) redraw({});
  });
  return drawn;
}
