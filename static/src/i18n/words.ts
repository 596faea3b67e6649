import "./translation";
import { pageData } from "../lib/page";

type Message = string | Partial<Record<Intl.LDMLPluralRule, string>>;
export type Values = Record<string, string | number>;

const messages = pageData<Record<string, Message>>("messages");
export const language = document.documentElement.lang;
const plurals = new Intl.PluralRules(language);
const numbers = new Intl.NumberFormat(language);
const lists = new Intl.ListFormat(language);

/** `Intl` is slow, and a table asks it about the same few numbers hundreds of times. */
function remembering<T>(ask: (value: number) => T): (value: number) => T {
  const answers = new Map<number, T>();
  return (value) => {
    const answer = answers.get(value) ?? ask(value);
    if (Number.isInteger(value) && Math.abs(value) < 1000) answers.set(value, answer);
    return answer;
  };
}
const pluralOf = remembering((count) => plurals.select(count));
export const formatNumber = remembering((value) => numbers.format(value));

/** For words that are fetched when they are first needed. */
export const addMessages = (more: object) => Object.assign(messages, more);

export const hasMessage = (key: string) => key in messages;

/** The rest of each key that begins so, in the catalogue's order. */
export const messagesUnder = (prefix: string) =>
  Object.keys(messages).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));

/** Word a message from the catalogue. `count` picks its plural form. */
export function t(key: string, values: Values = {}): string {
  const message = messages[key];
  if (message === undefined) {
    console.error(`No message for ${key}`);
    return key;
  }
  const form =
    typeof message === "string"
      ? message
      : (message[pluralOf(Number(values.count))] ?? message.other ?? key);
  return form.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    if (value === undefined) console.error(`No ${name} for ${key}`);
    return typeof value === "number" ? formatNumber(value) : (value ?? "");
  });
}

/** `t` for one game's own catalogue. */
export const wordsOf = (game: string) => (key: string, values?: Values) =>
  t(`${game}.${key}`, values);

/** A game's message, or else the one that all games share. */
export const gameOrShared = (game: string, key: string) =>
  t(hasMessage(`${game}.${key}`) ? `${game}.${key}` : key);

/** One choice of an option. A pack may bring choices of its own, which only its file names. */
export const choiceName = (option: string, choice: unknown) =>
  hasMessage(`${option}.${choice}`)
    ? t(`${option}.${choice}`)
    : String(choice).replaceAll("_", " ");

export const formatList = (items: string[]) => lists.format(items);
export const formatDate = (instant: number) =>
  new Date(instant).toLocaleDateString(language, { dateStyle: "long" });

/** Minutes and seconds, rounded up. */
export function formatClock(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Keeps a right-to-left name from rearranging the sentence around it. */
export const isolate = (name: string) => `\u2068${name}\u2069`;
