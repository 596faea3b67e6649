import { classes } from "../../../lib/classes";
import { Meter } from "../../../table/pieces/Meter";
import { Icon } from "../../../ui/Icon";
import { say } from "../model/cards";

interface Props {
  kind: "total" | "currency";
  value: number;
  limit: number;
}

/** One of the tableau's sums, filling towards the bust just past its limit. */
export function Gauge({ kind, value, limit }: Props) {
  const name = say(`gauge.${kind}`);
  return (
    <span
      class={classes("gauge", kind, value > limit && "over")}
      role="img"
      aria-label={say("gauge.label", { name, value, limit })}
    >
      <span class="gauge-name">{name}</span>
      <Meter class="notches" filled={value} of={limit} />
      <Icon of="icon:explosion-rays" />
      <span class="gauge-value">{say("gauge.value", { value, limit })}</span>
    </span>
  );
}
