// Emblems from game-icons.net. Only those that are used reach a bundle.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import svgpath from "svgpath";

const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");

function outline(name) {
  if (!icons[name]) throw new Error(`There is no icon called ${name}`);
  const paths = [...icons[name].body.matchAll(/ d="([^"]+)"/g)];
  // Each path starts again from the origin, in case its first move is a relative one.
  const exact = svgpath(paths.map(([, path]) => `M0 0${path}`).join(""));
  // Whole numbers look the same and take half the bytes. An arc would not survive the rounding.
  return exact.unarc().abs().round().rel().toString();
}

/** Each becomes an import, so that a bundle holds a drawing once however often it is named. */
function importIcons(source) {
  const imports = new Set();
  const code = source.replace(/(=?)"icon:([\w-]+)"/g, (_, inAttribute, name) => {
    const variable = `icon_${name.replaceAll("-", "_")}`;
    imports.add(`import ${variable} from "icon:${name}";`);
    return inAttribute ? `={${variable}}` : variable;
  });
  return [code, ...imports].join("\n");
}

/** In code, the string `"icon:camel"` stands for the path of a 512 by 512 drawing. */
export const iconPlugin = {
  name: "icons",
  setup(build) {
    build.onLoad({ filter: /\.tsx?$/, namespace: "file" }, ({ path }) => ({
      contents: importIcons(readFileSync(path, "utf8")),
      loader: "default",
    }));
    build.onResolve({ filter: /^icon:/ }, ({ path }) => ({ path, namespace: "icon" }));
    build.onLoad({ filter: /^icon:/, namespace: "icon" }, ({ path }) => ({
      contents: outline(path.slice("icon:".length)),
      loader: "text",
    }));
  },
};

/** In a picture, `<path d="icon:camel"/>` stands for that drawing. */
export function inlineIcons(svg) {
  return svg.replace(/d="icon:([\w-]+)"/g, (_, name) => `d="${outline(name)}"`);
}
