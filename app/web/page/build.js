// Builds dist/served.html, which `dustcheck serve` holds.
// Given the folder of the WebAssembly engine, it builds dustcheck.html there instead.
import { build } from "esbuild";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const project = "../../..";
const engineFolder = process.argv[2];
/** The groups of the catalogues that the page has words from. */
const groups = /^(ui|phase-title|outcome-title|attack-kind-title|status-title|topic|progress|side|file)\./;

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** @param {string} code */
function catalogue(code) {
  const text = read(`${project}/words/${code}.po`).replace(/"\s*\n"/g, "");
  /** @type {Record<string, unknown>} */
  const words = {};
  for (const [, fuzzy, id = "", english = "", own = ""] of text.matchAll(
    /^(#,.*fuzzy.*\s+(?:#.*\s+)*)?msgctxt "(.*)"\s+msgid (".*")\s+msgstr (".*")/gm,
  )) {
    if (groups.test(id)) words[id] = JSON.parse(fuzzy || own === '""' ? english : own);
  }
  return words;
}

/** The YAML files below a folder of scenarios/, by their paths in it. @param {string} folder */
function scenarios(folder) {
  const paths = readdirSync(`${project}/scenarios/${folder}`, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => path.endsWith(".yaml")).sort();
  return Object.fromEntries(files.map((path) => [path, read(`${project}/scenarios/${folder}/${path}`)]));
}

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants as declared in src/constants.d.ts
 */
async function bundle(entry, constants = {}) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const options = { bundle: true, minify: true, target: "es2022", legalComments: /** @type {const} */ ("eof") };
  const { outputFiles } = await build({ ...options, entryPoints: [entry], define, write: false });
  return outputFiles[0]?.text ?? "";
}

/** @param {string | Buffer} bytes */
const packed = (bytes) => gzipSync(bytes, { level: 9 }).toString("base64");

const codes = readdirSync(`${project}/words`).flatMap((name) => /^(.*)\.po$/.exec(name)?.[1] ?? []);
const script = await bundle("src/main.tsx", {
  CATALOGUES: Object.fromEntries(codes.map((code) => [code, catalogue(code)])),
  EXAMPLES: scenarios("examples"),
  CONFORMANCE: scenarios("conformance"),
  PACKED_ENGINE: engineFolder
    ? {
        worker: packed(read(`${engineFolder}/engine.js`) + (await bundle("src/engine/worker.ts"))),
        wasm: packed(readFileSync(`${engineFolder}/engine.wasm`)),
      }
    : null,
});

const english = catalogue("en");
const unworded = [...script.matchAll(/"(ui\.[\w.-]+)"/g)].filter(([, id = ""]) => !(id in english));
if (unworded.length > 0) throw new Error(`words/en.po lacks ${unworded.map(([, id]) => id).join(", ")}`);

const style = await bundle("src/style/all.css");
const page = read("src/index.html")
  .replace("<!-- style -->", () => `<style>${style}</style>`)
  .replace("<!-- script -->", () => `<script>${script.replaceAll("<!--", "\\x3c!--")}</script>`);
const out = engineFolder ? `${engineFolder}/dustcheck.html` : "dist/served.html";
mkdirSync("dist", { recursive: true });
// A new date on the same page would have the program built again.
if (!existsSync(out) || read(out) !== page) writeFileSync(out, page);
