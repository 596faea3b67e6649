/** Asks the real engines for positions, once for the whole run. */
import { execFileSync } from "node:child_process";
import type { TestProject } from "vitest/node";

export default function setup({ provide }: TestProject) {
  const command = ["-m", "tools.sample_positions"];
  const options = { cwd: "..", maxBuffer: 2 ** 26, encoding: "utf8" } as const;
  provide("engines", JSON.parse(execFileSync(".venv/bin/python", command, options)));
}
