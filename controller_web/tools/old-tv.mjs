// Fails the build on what Chromium 68 (TVs from 2020) lacks and esbuild lets through in silence.

import { readFileSync } from "node:fs";
import { relative } from "node:path";

const property = (names) => new RegExp(`(?<=(?:^|[{;])\\s*)(?:${names})(?=\\s*:)`, "g");

const STYLES = [
  [property("(?:row-|column-)?gap"), "use grid-gap on a grid, or margins"],
  [property("aspect-ratio"), "set both sides, or use padding-top"],
  [property("inset(?:-[a-z-]+)?"), "use top, right, bottom and left"],
  [property("translate|scale|rotate"), "use transform"],
  [property("(?:margin|padding)-(?:inline|block)[a-z-]*"), "name the sides"],
  [/(?<![\w-])(?:clamp|min|max)\(/g, "use min-width, max-width or a media query"],
  [/(?<![\w-])(?:color-mix|conic-gradient)\(/g, "use a plain colour or a picture"],
  [/:(?:is|where|has)\(/g, "write the selectors out"],
  [/:focus-visible/g, "use :focus"],
  [/\d(?:[dsl]v(?:h|w|min|max)|cq[whib])\b/g, "use vh, vw or %"],
  [/@(?:container|layer)\b/g, "use plain rules and media queries"],
];

const SCRIPTS = [
  [/\.(?:flat|flatMap)\(/g, "use concat"],
  [/\.(?:at|findLast|findLastIndex|toSorted|toReversed)\(/g, "use an index or a copy"],
  [/\.(?:replaceAll|matchAll)\(/g, "use a regular expression with /g"],
  [/\.(?:replaceChildren|toggleAttribute|getAnimations|randomUUID)\(/g, "use an older call"],
  [/\bObject\.(?:fromEntries|hasOwn)\b/g, "use a loop"],
  [/\bPromise\.(?:allSettled|any)\b/g, "use Promise.all"],
  [/\bIntl\.(?:RelativeTimeFormat|ListFormat|Segmenter)\b/g, "use the locale files"],
  [/\bstructuredClone\b/g, "copy with a spread"],
  [/\bqueueMicrotask\b/g, "use Promise.resolve().then"],
  [/\bglobalThis\b/g, "use window"],
];

function faults(path) {
  const lines = readFileSync(path, "utf8")
    .replace(/\/\*.*?\*\/|(?<=^|\s)\/\/[^\n]*/gs, (comment) => comment.replace(/[^\n]/g, " "))
    .split("\n");
  const rules = path.endsWith(".css") ? STYLES : SCRIPTS;
  return lines.flatMap((lineText, index) =>
    rules.flatMap(([pattern, advice]) =>
      [...lineText.matchAll(pattern)].map((match) => ({
        text: `Chromium 68 lacks "${match[0]}": ${advice}`,
        location: { file: relative(".", path), line: index + 1, column: match.index, lineText },
      })),
    ),
  );
}

export const oldTv = {
  name: "old-tv",
  setup(build) {
    build.onLoad({ filter: /\.(css|tsx?)$/, namespace: "file" }, ({ path }) =>
      path.includes("node_modules") ? undefined : { errors: faults(path) },
    );
  },
};
