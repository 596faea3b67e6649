const PATTERNS = ["none", "7 3", "2 2", "9 2 2 2", "3 6", "14 4", "8 2 2 2 2 2", "2 2 2 7"];

/** Each line of a chart has a pattern of its own, for those who cannot tell the colours apart. */
export const dashesOf = (line: number) => PATTERNS[line];
