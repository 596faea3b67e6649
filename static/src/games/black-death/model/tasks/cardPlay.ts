/** Playing the card that the player has picked up. */
import type { Card, GameAction } from "../../../../generated/black-death";
import { gameOrShared } from "../../../../i18n/words";
import { toggled } from "../../../../table/choice";
import { offersOf } from "../../../../table/game";
import { farEnd } from "../atlas";
import { changeOf, say, titleOf } from "../words";
import { type Drafting, pickable, type Task, type Touch, touchesOf } from "./task";

type Aim = Pick<Task, "prompt"> & Partial<Task>;

function play({ table, setDraft }: Drafting, action: GameAction) {
  table.act(action);
  setDraft(null);
}

function fire(drafting: Drafting): Aim {
  const { table } = drafting;
  const squares = offersOf(table, "play_fire").flatMap((offer) =>
    pickable(offer).map((square): [number, Touch] => {
      const { victim } = offer.action;
      const scores = victim !== null && say("touch.fire_scores", { disease: table.nameOf(victim) });
      const touch = {
        label: say("touch.fire"),
        sum: scores ? [scores] : undefined,
        rank: victim === null ? 1 : victim === table.seat ? 2 : 0,
        act: () => play(drafting, { ...offer.action, squares: [square] }),
      };
      return [square, touch];
    }),
  );
  return { prompt: say("prompt.fire"), squares: new Map(squares), why: "cannot_be_ruined" };
}

const quarantine = (drafting: Drafting): Aim => ({
  prompt: say("prompt.quarantine"),
  regions: touchesOf(pickable(offersOf(drafting.table, "play_quarantine")[0]), (region) => ({
    label: say("touch.quarantine"),
    act: () => play(drafting, { type: "play_quarantine", regions: [region] }),
  })),
});

/** First the region, then the neighbours that it is cut off from. */
function war(drafting: Drafting): Aim {
  const { table, draft, setDraft } = drafting;
  const offers = offersOf(table, "play_war");
  const offer = offers.find(({ action }) => action.region === draft.region);
  const theatre = table.atlas.place(offer?.action.region);
  if (!offer || !theatre) {
    const regions = offers.map((each): [number, Touch] => {
      const { region } = each.action;
      const lines = pickable(each).slice(0, each.pick?.count);
      const act = () => setDraft({ card: "war", region, lines });
      return [region, { label: say("touch.war"), reversible: true, act }];
    });
    return { prompt: say("prompt.war"), regions: new Map(regions) };
  }
  const [most, lines] = [offer.pick?.count ?? 0, draft.lines ?? []];
  const links = table.atlas.links.filter(({ number }) => pickable(offer).includes(number));
  const regions = new Map<number, Touch>();
  for (const link of links) {
    const closed = lines.includes(link.number);
    regions.set(farEnd(link, theatre).number, {
      label: say(closed ? "touch.open_line" : "touch.close_line"),
      tag: say(closed ? "war.closed" : "war.open"),
      reversible: true,
      act: () => setDraft({ ...draft, lines: toggled(lines, link.number, most) }),
    });
  }
  const back = () => setDraft({ card: "war" });
  regions.set(theatre.number, {
    label: say("touch.no_war"),
    chosen: true,
    reversible: true,
    act: back,
  });
  const padded = Array.from({ length: most }, (_, index) => lines[index] ?? null);
  const press = () => play(drafting, { ...offer.action, lines: padded });
  const label = say("button.war", { count: lines.length });
  return {
    prompt: say("prompt.war_lines", { place: theatre.name, count: most }),
    buttons: lines.length > 0 ? [{ name: "play", label, primary: true, press }] : [],
    regions,
    lines,
    centre: theatre,
    why: "not_a_neighbour",
  };
}

function mutation(drafting: Drafting, card: Card): Aim {
  const { table } = drafting;
  const offers = offersOf(table, "play_mutation").filter(({ action }) => action.card === card);
  return {
    prompt: say("prompt.mutation", { disease: table.nameOf(table.view.turn) }),
    buttons: offers.map(({ action }, index) => ({
      name: `mutate-${index}`,
      label: changeOf(action).join("\n"),
      press: () => play(drafting, action),
    })),
  };
}

function aimOf(drafting: Drafting, card: Card): Aim {
  const obstacle = drafting.table.view.obstacles[card];
  if (obstacle) return { prompt: gameOrShared("black-death", `why.${obstacle}`), why: obstacle };
  if (card === "fire") return fire(drafting);
  if (card === "quarantine") return quarantine(drafting);
  if (card === "war") return war(drafting);
  if (card.startsWith("mutation")) return mutation(drafting, card);
  const press = () => play(drafting, { type: "play", card });
  return {
    prompt: say("prompt.play", { card: titleOf(card) }),
    buttons: [{ name: "play", label: say("button.play"), primary: true, press }],
  };
}

export const cardTask = (drafting: Drafting, card: Card): Task => ({
  buttons: [],
  why: "card_in_hand",
  ...aimOf(drafting, card),
});
