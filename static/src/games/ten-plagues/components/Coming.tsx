import type { GameView } from "../../../generated/ten-plagues";
import { Icon } from "../../../ui/Icon";
import { EMBLEMS, nameOf, say } from "../model/cards";

/** The top of the Event deck. */
export function Coming({ view }: { view: GameView }) {
  const [next] = view.plagues_to_come;
  if (!next) return <>{say(next === null ? "table.next_unknown" : "table.no_more_events")}</>;
  return (
    <>
      <Icon of={EMBLEMS[next]} />
      {say("table.next", { plague: nameOf(next) })}
    </>
  );
}
