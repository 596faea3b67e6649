/** The words and marks of hints and of the guided game. */
import type { GameAction, GameView } from "../../../generated/ten";
import type { Coach } from "../../../table/coach/contract";
import { goodsInWords, nameOf, say } from "./cards";
import type { TenTable } from "./controls";
import { TOKEN } from "./payment";

/** The values of a reason that name a card. */
const CARD_VALUES = ["card", "neighbour"];
const REWARDS = ["take_numbers", "take_currency"];

const cardOf = (action: GameAction, { view }: TenTable) =>
  action.type === "buy" ? action.card : view.auction?.card;

function goodsOf(action: GameAction): string {
  if (!("ones" in action)) return "";
  const cards = action.ones.filter((one) => one !== TOKEN);
  const named = cards.map((card) => say("move.own_card", { card: nameOf(card) }));
  return goodsInWords(action.ones.length - cards.length, action.bust_tokens, named);
}

export const coach: Coach<GameView, GameAction> = {
  move(action, table) {
    const card = cardOf(action, table);
    return say(`move.${action.type}`, {
      card: card ? nameOf(card) : "",
      amount: action.type === "bid" ? action.amount : 0,
      goods: goodsOf(action),
    });
  },

  reason({ kind, values }) {
    const cards = CARD_VALUES.filter((name) => name in values);
    const named = cards.map((name) => [name, nameOf(String(values[name]))]);
    return say(`reason.${kind}`, { ...values, ...Object.fromEntries(named) });
  },

  spotlight(tip, { seat }) {
    const collection = [`collection-${seat}`];
    const anchors: Record<string, string[]> = {
      goal: collection,
      draw: ["deck"],
      limit: ["gauges", "deck"],
      currency: ["gauges"],
      stop: REWARDS,
      rewards: REWARDS,
      auction: ["block"],
      pay: ["pay"],
      market: ["market", "skip_buy"],
      bust_token: [`seat-${seat}`],
      runs: collection,
      wild: collection,
      ending: ["deck"],
    };
    return anchors[tip] ?? [];
  },
};
