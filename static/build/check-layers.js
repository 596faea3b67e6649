// Fails if a file of src/ imports from a folder that is not below its own. Styles count too.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";

/** Each may import those before it. */
const LAYERS = ["generated", "lib", "i18n", "net", "ui", "table", "room", "classroom", "pages"];
const upTo = (layer) => LAYERS.slice(0, LAYERS.indexOf(layer) + 1);

/** A game's model draws nothing, so that it can be tested without a page. */
const PAGE =
  /from "(preact|@preact)|\/(ui\/|table\/(session|frame|pieces))|\b(document|HTML\w*Element)\b/;

function mayImport([folder, game, part], [itsFolder, itsGame, itsPart]) {
  if (folder !== "games") return upTo(folder).includes(itsFolder);
  if (itsFolder === "games") return itsGame === game && (part !== "model" || itsPart === "model");
  // Only the entry of a game's table knows the page that it is mounted on.
  return upTo(part === "table.tsx" ? "pages" : "table").includes(itsFolder);
}

const sources = readdirSync("src", { recursive: true }).filter((file) =>
  /\.(tsx?|css)$/.test(file),
);
for (const file of sources) {
  const text = readFileSync(join("src", file), "utf8");
  if (file.split(sep)[2] === "model" && PAGE.test(text)) {
    console.error(`src/${file} is a model, and may not use ${text.match(PAGE)[0]}.`);
    process.exitCode = 1;
  }
  for (const [, path] of text.matchAll(/(?:from |import[ (])"(\.[^"]+)"/g)) {
    if (mayImport(file.split(sep), join(dirname(file), path).split(sep))) continue;
    console.error(
      `src/${file} may not import ${path}. The layers are ${LAYERS.join(" < ")}, and model < components.`,
    );
    process.exitCode = 1;
  }
}
