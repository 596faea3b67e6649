/** Text mode's side of the model: offers as forms, and what is filled in on a form as an action. */

import { t } from "../../i18n/words";
import type { Offer } from "../game";
import type { Line, Picking, Wording } from "../text/contract";
import { filled, singly } from "./offers";

export interface Choice {
  /** Outlasts other players' moves, which the label and the action may not. */
  key: string;
  label: string;
}

export interface Item extends Choice {
  value: unknown;
}

export interface Pick {
  count: number;
  items: Item[];
  slots?: string[];
  /** Keys of items. */
  proposal: string[];
}

/** One line of a form's first list: a whole action, or an offer that has more to fill in. */
export interface Entry extends Choice {
  offer: Offer<unknown>;
  pick?: Pick;
}

export interface Group {
  label: string;
  anytime: boolean;
  ways: Entry[];
}

/** What the player has changed on a form. */
export interface Draft {
  way?: string;
  picked?: string[];
  text?: string;
}

/** Keys that tell equal things apart. */
function keysOf(things: unknown[]): string[] {
  const copies = new Map<unknown, number>();
  return things.map((thing) => {
    copies.set(thing, (copies.get(thing) ?? 0) + 1);
    return `${thing} ${copies.get(thing)}`;
  });
}

const detailed = (label: string, detail: Line) =>
  detail ? t("text.detailed", { label, detail }) : label;

function waysOf(offer: Offer<unknown>, wording: Wording<unknown>): Entry[] {
  const whole = (action: unknown): Entry => {
    const key = wording.move(action);
    return { key, label: detailed(key, wording.detail?.(action)), offer: { action } };
  };
  if (offer.text) return [{ key: offer.text.field, label: wording.group(offer), offer }];
  if (!offer.pick) return [whole(offer.action)];

  const { from, count } = offer.pick;
  const picking = wording.picking?.(offer) as Picking<unknown> | undefined;
  if (!picking && count === 1) return singly(offer).map(whole);
  if (!picking?.slots && from.length === count) return [whole(filled(offer, from))];

  const { way = wording.group(offer), item = String, slots, proposal } = picking ?? {};
  const items = keysOf(from).map((key, at) => ({ key, label: item(from[at]), value: from[at] }));
  const begun = keysOf(proposal ?? (slots ? from.slice(0, count) : []));
  const key = `${way} ${count}`;
  return [{ key, label: way, offer, pick: { count, items, slots, proposal: begun } }];
}

export function groupsOf(offers: Offer<unknown>[], wording: Wording<unknown>): Group[] {
  const byLabel = new Map<string, Offer<unknown>[]>();
  for (const offer of offers) {
    const label = wording.group(offer);
    if (!byLabel.get(label)?.push(offer)) byLabel.set(label, [offer]);
  }
  const rank = (offer: Offer<unknown>) => wording.rank?.(offer) ?? 0;
  return [...byLabel].map(([label, own]) => {
    const ways = own.sort((a, b) => rank(b) - rank(a)).flatMap((each) => waysOf(each, wording));
    const keys = keysOf(ways.map(({ key }) => key));
    return {
      label,
      anytime: own.every(({ anytime }) => anytime),
      ways: ways.map((way, index) => ({ ...way, key: keys[index] ?? "" })),
    };
  });
}

/** Undefined if the one that was chosen is gone: another must never be played in its place. */
export const wayOf = ({ ways }: Group, draft: Draft) =>
  draft.way === undefined ? ways[0] : ways.find(({ key }) => key === draft.way);

export function outcomeOf(way: Entry | undefined, draft: Draft) {
  if (!way) return { problem: t("text.gone") };
  const { offer, pick } = way;
  if (offer.text) {
    return draft.text?.trim() ? { action: filled(offer, draft.text) } : { problem: t("text.type") };
  }
  if (!pick) return { action: offer.action };
  const picked = (draft.picked ?? pick.proposal).flatMap(
    (chosen) => pick.items.find(({ key }) => key === chosen) ?? [],
  );
  if (new Set(picked).size < picked.length) return { problem: t("text.twice") };
  const short = pick.count - picked.length;
  if (short)
    return { problem: t(short > 0 ? "text.more" : "text.fewer", { count: Math.abs(short) }) };
  const values = picked.map(({ value }) => value);
  return { action: filled(offer, values) };
}
