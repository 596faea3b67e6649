import type { Effect } from "../../../../generated/black-death";
import { formatList } from "../../../../i18n/words";
import { Avatar } from "../../../../table/pieces/Avatar";
import { Icon } from "../../../../ui/Icon";
import { FACES } from "../../model/cards/faces";
import type { PlagueTable } from "../../model/match";
import { changeOf, say, titleOf } from "../../model/words";

export function summaryOf(table: PlagueTable, effect: Effect): string {
  const { card, region } = effect;
  if (card.startsWith("mutation")) return formatList(changeOf(effect));
  const goal = table.atlas.places.find(({ id }) => id === table.components.destinations[card]);
  return say(`effect.${card}`, { place: (goal ?? table.atlas.place(region))?.name ?? "" });
}

/** The cards in force, each with the disease at whose next phase it ends. */
export function Effects({ table }: { table: PlagueTable }) {
  return (
    <ul class="effects" data-anchor="effects" aria-label={say("table.effects")}>
      {table.view.effects.map((effect, index) => (
        <li key={index} data-tint={FACES[effect.card].tint}>
          <Icon of={FACES[effect.card].emblem} />
          <strong>{titleOf(effect.card)}</strong>
          <span class="summary">{summaryOf(table, effect)}</span>
          <span class="unseen">
            {say("table.played_by", { disease: table.nameOf(effect.seat) })}
          </span>
          <Avatar seat={effect.seat} />
        </li>
      ))}
    </ul>
  );
}
