// Writes dist/: files named by their content, and a manifest that tells the server their names.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { coastPlugin } from "./coast.js";
import { iconPlugin, inlineIcons } from "./icons.js";
import { oneChunkPlugin } from "./one-chunk.js";

const games = readdirSync("src/games");
const pages = [
  ["site", "src/site/site.ts"],
  ["home", "src/home/home.tsx"],
  ["learn", "src/home/learn.tsx"],
  ["check", "src/check/check.tsx"],
  ["pupil", "src/pupil/pupil.tsx"],
  ["projector", "src/projector/projector.tsx"],
  ["teach", "src/teach/teach.tsx"],
  ["dashboard", "src/dashboard/dashboard.tsx"],
  ["admin", "src/admin/admin.tsx"],
  ["replay-style", "src/replay/style.ts"],
  ...games.map((game) => [`${game}-rules`, `src/games/${game}/rules.tsx`]),
];
const tables = games.map((game) => [`${game}-table`, `src/games/${game}/table.tsx`]);
const exists = ([, path]) => existsSync(path);

const [files, bundles] = [new Map(), {}];

async function bundle(entries, ...plugins) {
  const { metafile, outputFiles } = await build({
    entryPoints: Object.fromEntries(entries),
    outdir: "dist",
    entryNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: ["chrome111", "firefox115", "safari16.4"],
    loader: { ".woff2": "file", ".svg": "file" },
    plugins: [iconPlugin, coastPlugin, ...plugins],
    metafile: true,
    write: false,
  });
  for (const file of outputFiles) files.set(basename(file.path), file.contents);
  for (const [path, output] of Object.entries(metafile.outputs)) {
    const [name] = entries.find(([, source]) => source === output.entryPoint) ?? [];
    if (name) {
      bundles[name] = {
        script: basename(path),
        imports: output.imports
          .filter((chunk) => chunk.kind === "import-statement")
          .map((chunk) => basename(chunk.path)),
        style: output.cssBundle && basename(output.cssBundle),
      };
    } else if (output.cssBundle) {
      // No page links to the styles of a part that is loaded on demand.
      files.delete(basename(output.cssBundle));
    }
  }
}

await bundle(pages.filter(exists));
for (const table of tables.filter(exists)) await bundle([table], oneChunkPlugin(table[1]));

const pictures = {};
const covers = games.map((game) => [`${game}-cover`, `src/games/${game}/cover.svg`]);
for (const [name, path] of [["logo", "src/site/logo.svg"], ...covers]) {
  if (existsSync(path)) {
    const svg = inlineIcons(readFileSync(path, "utf8"));
    pictures[name] = `${name}-${createHash("sha256").update(svg).digest("hex").slice(0, 8)}.svg`;
    files.set(pictures[name], svg);
  }
}

files.set("manifest.json", JSON.stringify({ bundles, pictures }, null, 2));
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
for (const [name, contents] of files) writeFileSync(`dist/${name}`, contents);
