/** Which things on the table stand for each offer. */

import type { GameAction, GameView } from "../../../generated/ten";
import type { Table } from "../../../table/game";
import { type Controls, type Thing, whichOf } from "../../../table/interaction/controls";
import type { Play } from "../../../table/interaction/useInteraction";
import { coin, coinsOf, isPaying, stallOf, wareOf } from "./payment";

export type TenTable = Table<GameView, GameAction>;
export type TenPlay = Play<GameAction>;

function whyNot({ view, seat }: TenTable, thing: Thing): string {
  if (thing === "pay") return "pays_too_little";
  if (view.auction) return "auction_first";
  if (view.turn !== seat) return "not_your_turn";
  const card = whichOf("stall", thing);
  if (card) return stallOf(view, card)?.obstacle ?? "take_numbers_first";
  if (view.step === "buy") return "buy_or_skip";
  return thing === "deck" ? "deck_empty" : "draw_first";
}

export const controlsOf = (table: TenTable): Controls<GameAction> => ({
  ways({ action }) {
    if (action.type === "draw") return [{ steps: ["deck"] }];
    if (action.type === "bid") return [{ steps: [`bid-${action.amount}`] }];
    if (!isPaying(action)) return [{ steps: [action.type] }];
    const proposal = wareOf(table, action)?.proposal;
    return [
      {
        steps: action.type === "buy" ? [`stall-${action.card}`] : [],
        together: coinsOf({ ...action, ones: [] }),
        item: coin,
        proposal: proposal ? coinsOf(proposal) : [],
        confirm: "pay",
      },
    ];
  },
  whyNot: (thing) => whyNot(table, thing),
});
