/** What the current Plague has done to one player, in few words and the cards themselves. */
import type { GameView } from "../../../generated/ten-plagues";
import { plagueOf, say } from "./cards";
import { wordGoal } from "./goals";
import { guessOf } from "./story";

type Effect = GameView["effects"][number];

export interface Fact {
  words: string;
  cards?: string[];
  /** Those of the cards that went to the Tomb. */
  gone?: string[];
}

const fact = (key: string, cards?: string[]): Fact => ({ words: say(`effect.${key}`), cards });

function concerns(effect: Effect, seat: number, viewer: number | null): boolean {
  if (effect.kind === "boils_compared") return true;
  if (effect.kind !== "gift_seen") return effect.seat === seat;
  return seat !== viewer && (effect.giver === seat || effect.receiver === seat);
}

function factsOf(effect: Effect, seat: number, own: Effect[]): Fact[] {
  // A shown hand fills the line, and has the other cards in it.
  const shown = own.some(({ kind }) => kind === "hand_shown");
  switch (effect.kind) {
    case "draw_shown":
      return [fact(plagueOf(effect.card) === "blood" ? "drew_blood" : "drew", [effect.card])];
    case "swapped":
      return [fact("took", [effect.took]), fact("gave", [effect.gave])];
    case "guessed": {
      const flipped = own.filter((each) => each.kind === "flipped");
      const words = say("effect.named", { guess: guessOf(effect) });
      const gone = flipped.filter(({ kept }) => !kept).map(({ card }) => card);
      return [{ words, cards: flipped.map(({ card }) => card), gone }];
    }
    case "entombed":
      return [fact("gave", effect.cards)];
    case "boils_compared":
      return effect.shown
        .filter((each) => each.seat === seat && !shown)
        .map(({ safe, total, cards }) => ({
          words: say(`effect.${safe ? "safe" : total ? "boils" : "no_boils"}`, { total }),
          cards,
        }));
    case "pyramid_card_removed":
      return [{ words: say("effect.removed", { goal: wordGoal(effect.pyramid_card.goal) }) }];
    case "hand_shown": {
      const gone = own.flatMap((each) => (each.kind === "cards_lost" ? each.cards : []));
      return [{ ...fact("showed", effect.cards), gone }];
    }
    case "cards_lost":
      return shown ? [] : [fact("lost", effect.cards)];
    default:
      return [];
  }
}

function gifts(own: Effect[], seat: number): Fact[] {
  const seen = own.filter((effect) => effect.kind === "gift_seen");
  if (seen.length === 0) return [fact("passed")];
  const by = (role: "giver" | "receiver") =>
    seen.filter((gift) => gift[role] === seat).map(({ card }) => card);
  return [fact("gave_you", by("giver")), fact("got", by("receiver"))];
}

export function factsAbout(view: GameView, seat: number): Fact[] {
  const { event } = view;
  const own = view.effects.filter((effect) => concerns(effect, seat, view.seat));
  if (view.current_plague === "lice" && !event) return gifts(own, seat);
  const facts = own.flatMap((effect) => factsOf(effect, seat, own));
  if (view.seats[seat]?.has_chosen) return [...facts, fact("chosen")];
  // The cards laid out for Frogs leave no room for a line about every player.
  const undecided = event?.kind !== "frogs" && event?.to_choose.includes(seat);
  return undecided && facts.length === 0 ? [fact("to_choose")] : facts;
}
