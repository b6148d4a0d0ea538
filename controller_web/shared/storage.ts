// Where storage is blocked, the tab's history entry still carries a value through a reload.

const PREFIX = "lukoshko.";

export function recallInTab(key: string): unknown {
  return history.state?.[key];
}

export function keepInTab(key: string, value: unknown): void {
  history.replaceState({ ...history.state, [key]: value }, "");
}

export function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? recallInTab(key);
  } catch {
    return recallInTab(key);
  }
}

export function keep(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    keepInTab(key, value);
  }
}
