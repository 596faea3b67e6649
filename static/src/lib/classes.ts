export const classes = (...names: unknown[]) =>
  names.filter((name) => name && typeof name === "string").join(" ");
