// A table that comes as twenty chunks takes several round trips over HTTP/1.1.
import { relative, resolve } from "node:path";

/**
 * esbuild makes a chunk for each set of entries that reach a module. Here whatever is loaded on
 * demand imports the entry too, so all that the entry needs falls into one chunk.
 */
export const oneChunkPlugin = (entry) => ({
  name: "one-chunk",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      return { path: relative(".", resolve(resolveDir, path)), namespace: "on-demand" };
    });
    build.onLoad({ filter: /./, namespace: "on-demand" }, ({ path }) => ({
      contents: `import ${JSON.stringify(resolve(entry))}; export * from ${JSON.stringify(resolve(path))};`,
      resolveDir: ".",
    }));
  },
});
