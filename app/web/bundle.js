// Usage: node bundle.js FOLDER. Writes page.html and player.js there, for Publish to put together.
import { build } from "esbuild";
import { XMLParser } from "fast-xml-parser";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const here = fileURLToPath(new URL(".", import.meta.url));
const folder = process.argv[2];

/**
 * By language, context and English text, from the editor's own files.
 * @returns {Record<string, Record<string, Record<string, string>>>}
 */
function translations() {
  const parser = new XMLParser({
    isArray: (name) => name === "context" || name === "message",
    parseTagValue: false,
    trimValues: false,
  });
  const source = join(here, "../../translations");
  const files = readdirSync(source).filter((name) => name.endsWith(".ts"));
  return Object.fromEntries(files.map((file) => {
    /** @type {{name: string, message: {source: string, translation: string}[]}[]} */
    const contexts = parser.parse(readFileSync(join(source, file))).TS.context;
    const wanted = contexts.filter(({ name }) => /^carom::(WebGame|ShippedNames|Language)$/.test(name));
    return [file.slice("carom_".length, -".ts".length), Object.fromEntries(wanted.map(({ name, message }) =>
      [name.slice("carom::".length), Object.fromEntries(message.map((text) => [text.source, text.translation]))]))];
  }));
}

/**
 * @param {string} entry
 * @returns {Promise<string>}
 */
async function bundled(entry) {
  const { outputFiles } = await build({
    entryPoints: [join(here, "src", entry)],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    loader: { ".glsl": "text", ".vert": "text", ".frag": "text" },
    define: { TRANSLATIONS: JSON.stringify(translations()) },
  });
  return outputFiles[0].text;
}

const [style, loader, player] = await Promise.all(["style.css", "loader.ts", "main.ts"].map(bundled));
const licences = ["../../LICENSE", "node_modules/three/LICENSE", "node_modules/fflate/LICENSE"]
  .map((file) => readFileSync(join(here, file), "utf8"));
writeFileSync(join(folder, "player.js"), `/*! Carom, three.js and fflate\n\n${licences.join("\n")}*/\n${player}`);
writeFileSync(join(folder, "page.html"), readFileSync(join(here, "src/page.html"), "utf8")
  .replace("<style></style>", () => `<style>${style}</style>`)
  .replace("<script></script>", () => `<script>${loader}</script>`));
