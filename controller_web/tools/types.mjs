// Writes generated/*.ts from the host's own message types, so that they are typed once.

import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** Keeps what makes a type, in the older dialect of JSON Schema that the compiler reads. */
function plain(schema) {
  const { $ref, type, anyOf, properties, required, items, prefixItems } = schema;
  if ($ref) return { tsType: identifier($ref.replace("#/$defs/", "")) };
  if (schema.enum) return { enum: schema.enum };
  if (anyOf) return { anyOf: anyOf.map(plain) };
  if (properties) {
    return {
      type,
      required,
      properties: mapValues(properties, plain),
      additionalProperties: false,
    };
  }
  if (prefixItems) {
    const { length } = prefixItems;
    return { type, items: prefixItems.map(plain), minItems: length, maxItems: length };
  }
  if (type === "array") return { type, items: plain(items ?? {}) };
  if (type === "object") {
    return { type, additionalProperties: plain(schema.additionalProperties ?? {}) };
  }
  return type ? { type } : { tsType: "unknown" };
}

function identifier(name) {
  return name.replace(/(?:^|[\W_]+)(.?)/g, (_, letter) => letter.toUpperCase());
}

function declaration([name, schema]) {
  const { description } = schema;
  return compile({ ...plain(schema), description }, identifier(name), { bannerComment: "" });
}

const python = process.env.PYTHON ?? (process.platform === "win32" ? "python" : "python3");
const { status, error, stdout } = spawnSync(python, ["-m", "controller_web.wire_types"], {
  cwd: "..",
  stdio: ["ignore", "pipe", "inherit"],
});
if (status !== 0) {
  console.error(error?.message ?? "", "Set PYTHON to a Python with the project's dependencies.");
  process.exit(1);
}

rmSync("generated", { recursive: true, force: true });
mkdirSync("generated");
for (const [name, definitions] of Object.entries(JSON.parse(stdout))) {
  const declarations = await Promise.all(Object.entries(definitions).map(declaration));
  const banner = "// Written by `npm run types` from the Python types. Edit those.\n";
  writeFileSync(`generated/${name}.ts`, [banner, ...declarations].join("\n"));
}
