// Fails if a file of src/ imports from a folder that is not below its own. Styles count too.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";

/** Each may import those before it. */
const LAYERS = ["generated", "lib", "i18n", "net", "ui", "table", "room", "classroom", "pages"];
const upTo = (layer) => LAYERS.slice(0, LAYERS.indexOf(layer) + 1);

function mayImport([folder, game, part], [itsFolder, itsGame]) {
  if (folder !== "games") return upTo(folder).includes(itsFolder);
  if (itsFolder === "games") return itsGame === game;
  // Only the entry of a game's table knows the page that it is mounted on.
  return upTo(part === "table.tsx" ? "pages" : "table").includes(itsFolder);
}

const sources = readdirSync("src", { recursive: true }).filter((file) =>
  /\.(tsx?|css)$/.test(file),
);
for (const file of sources) {
  const text = readFileSync(join("src", file), "utf8");
  for (const [, path] of text.matchAll(/(?:from |import[ (])"(\.[^"]+)"/g)) {
    if (mayImport(file.split(sep), join(dirname(file), path).split(sep))) continue;
    console.error(`src/${file} may not import ${path}. The layers are ${LAYERS.join(" < ")}.`);
    process.exitCode = 1;
  }
}
