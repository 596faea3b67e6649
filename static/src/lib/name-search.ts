/** Letters that have no accent to strip, as a plain keyboard spells them. */
const PLAIN: Record<string, string> = {
  ł: "l",
  ø: "o",
  đ: "d",
  ð: "d",
  ħ: "h",
  ı: "i",
  þ: "th",
  æ: "ae",
  œ: "oe",
  ß: "ss",
};

function words(text: string): string[] {
  const bare = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{Mn}\p{Cf}'`\u2018\u2019\u02bb\u02bc]/gu, "");
  return bare.replace(/./gu, (letter) => PLAIN[letter] ?? letter).split(/[\s,.\p{Pd}]+/u);
}

/** Whether each typed word is part of the name, whatever its case, accents and apostrophes. */
export function nameMatches(name: string, typed: string): boolean {
  const whole = words(name).join("");
  return words(typed).every((word) => whole.includes(word));
}
