/** Names that the server makes up. It sends them in English, and each device words them. */
import { hasMessage, t } from "./words";

/** One that a pack made up stays as it is. */
export const nameAmong = (kind: string, name: string) =>
  hasMessage(`${kind}.${name}`) ? t(`${kind}.${name}`) : name;

/** Only a school's pages have these words, so a name that a player typed is never taken for one. */
export function nickname(name: string): string {
  // After it may come the number of teammates.
  const [, adjective, animal = "", rest] = name.match(/^(\w+) (\w+)( [+(].*|)$/) ?? [];
  const keys = [`nickname.adjective.${adjective}`, `nickname.animal.${animal}`] as const;
  if (!keys.every(hasMessage)) return nameAmong("nickname.role", name);
  const gender = t("nickname.gender", { animal });
  return t("nickname.form", { adjective: t(keys[0], { gender }), animal: t(keys[1]) }) + rest;
}

export const botName = (name: string) => name.replace(/^\w+/, (own) => nameAmong("bot.name", own));

/** Of a seat, or of someone who is watching. */
export const shownName = (who?: { name: string; person?: boolean }) =>
  who?.person === false ? botName(who.name) : nickname(who?.name ?? "");

/** The message on every screen. Only the ready-made ones are sent in English, to be worded here. */
export const teachersWords = (text = "") => nameAmong("preset", text);
