import { readFileSync } from "node:fs";
import { namesIn } from "./folders.mjs";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** The licence texts of the packages that the bundled files come from. */
export function licences(paths) {
  const folders = new Set(paths.map((path) => path.match(PACKAGE_FOLDER)?.[0]).filter(Boolean));
  return [...folders]
    .sort()
    .map(licence)
    .join(`\n${"-".repeat(72)}\n\n`);
}

function licence(folder) {
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = namesIn(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} is bundled but has no licence file`);
  return `${name} ${version}\n\n${readFileSync(`${folder}/${file}`, "utf8").trim()}\n`;
}
