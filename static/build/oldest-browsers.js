// The oldest browsers that the pages work in, from "browserslist" in package.json.
import browserslistToEsbuild from "browserslist-to-esbuild";

/** As esbuild names them, such as "safari16.4". */
export const TARGET = browserslistToEsbuild();

/** The same as `{ safari: "16.4" }`. */
export const OLDEST = Object.fromEntries(TARGET.map((name) => name.match(/^(\D+)(.+)/).slice(1)));
