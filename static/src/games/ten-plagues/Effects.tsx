/** What the current Plague has done to each player. */
import type { ComponentChild } from "preact";
import type { GameView } from "../../generated/ten-plagues";
import { Avatar } from "../../kit/Avatar";
import { Chips } from "./CardFace";
import { plagueOf, say } from "./cards";
import { wordGoal } from "./goals";
import { guessOf } from "./story";
import type { PlaguesTable } from "./tasks/task";

type Effect = GameView["effects"][number];

const fact = (words: string, cards: string[] = [], gone: string[] = []) => (
  <span class="fact">
    {words}
    <Chips cards={cards} gone={gone} />
  </span>
);

function factsAbout({ view, seat: viewer }: PlaguesTable, seat: number): ComponentChild[] {
  const own = view.effects.filter((effect) => "seat" in effect && effect.seat === seat);
  const shown = own.some((effect) => effect.kind === "hand_shown");
  const lost = own.flatMap((effect) => (effect.kind === "cards_lost" ? effect.cards : []));
  const flipped = own.flatMap((effect) => (effect.kind === "flipped" ? [effect] : []));

  function word(effect: Effect): ComponentChild {
    if (effect.kind === "gift_seen") {
      if (seat === viewer) return null;
      if (effect.giver === seat) return fact(say("effect.gave_you"), [effect.card]);
      return effect.receiver === seat ? fact(say("effect.got"), [effect.card]) : null;
    }
    if (effect.kind === "boils_compared") {
      const boils = effect.shown.find((each) => each.seat === seat);
      if (!boils || shown) return null;
      const words = say(boils.safe ? "effect.safe" : "effect.boils", { total: boils.total });
      return fact(words, boils.cards);
    }
    if (effect.seat !== seat) return null;
    switch (effect.kind) {
      case "draw_shown": {
        const key = plagueOf(effect.card) === "blood" ? "effect.drew_blood" : "effect.drew";
        return fact(say(key), [effect.card]);
      }
      case "swapped":
        return [fact(say("effect.took"), [effect.took]), fact(say("effect.gave"), [effect.gave])];
      case "guessed":
        return fact(
          say("effect.named", { guess: guessOf(effect) }),
          flipped.map(({ card }) => card),
          flipped.filter(({ kept }) => !kept).map(({ card }) => card),
        );
      case "entombed":
        return fact(say("effect.gave"), effect.cards);
      case "pyramid_card_removed":
        return fact(say("effect.removed", { goal: wordGoal(effect.pyramid_card.goal) }));
      case "hand_shown":
        return fact(say("effect.showed"), effect.cards, lost);
      case "cards_lost":
        return shown ? null : fact(say("effect.lost"), effect.cards);
      default:
        return null;
    }
  }

  const facts = view.effects.map(word).filter(Boolean);
  if (view.seats[seat]?.has_chosen) return [...facts, fact(say("effect.chosen"))];
  if (view.event?.to_choose.includes(seat) && facts.length === 0) {
    return view.event.kind === "frogs" ? [] : [fact(say("effect.to_choose"))];
  }
  const passed = view.current_plague === "lice" && facts.length === 0;
  return passed ? [fact(say("effect.passed"))] : facts;
}

export function Effects({ table }: { table: PlaguesTable }) {
  const rows = table.view.seats.map((_, seat) => ({ seat, facts: factsAbout(table, seat) }));
  return (
    <ul class="effects">
      {rows
        .filter(({ facts }) => facts.length > 0)
        .map(({ seat, facts }) => (
          <li key={seat}>
            <Avatar seat={seat} />
            <b>{table.name(seat)}</b>
            {facts}
          </li>
        ))}
    </ul>
  );
}
