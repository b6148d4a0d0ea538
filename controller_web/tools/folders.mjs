import { existsSync, readdirSync } from "node:fs";

/** The names in a folder, in the same order on every system; none if there is no such folder. */
export function namesIn(folder) {
  return existsSync(folder) ? readdirSync(folder).sort() : [];
}

/** The names of the subfolders that hold `entry`. */
export function foldersWith(parent, entry) {
  return namesIn(parent).filter((name) => existsSync(`${parent}/${name}/${entry}`));
}
