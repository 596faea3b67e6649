import { defineConfig } from "vitest/config";

// The bundler draws these. No unit test looks at them.
const icons = {
  name: "icons",
  resolveId: (id) => (id.startsWith("icon:") ? `\0${id}` : null),
  load: (id) => (id.startsWith("\0icon:") ? 'export default ""' : null),
};

export default defineConfig({
  plugins: [icons],
  test: {
    environment: "happy-dom",
    include: ["test/**/*.test.ts"],
    globalSetup: ["test/engines.ts"],
    setupFiles: ["test/page.ts"],
    // Each file still has a window of its own, but happy-dom is loaded only once.
    pool: "vmThreads",
  },
});
