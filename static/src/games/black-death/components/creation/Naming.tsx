import { useId, useState } from "preact/hooks";
import { filled, offersOf } from "../../../../table/interaction/offers";
import { MoveButton } from "../../../../table/pieces/MoveButton";
import { PlainButton } from "../../../../ui/buttons";
import { Form, typedInto } from "../../../../ui/forms";
import { Icon } from "../../../../ui/Icon";
import { say, wordName, wordSymptoms } from "../../model/words";
import type { Scene } from "../scene";

type Props = Scene & { part: "name" | "symptoms" };

/** Only where the room lets players type: a class gets made-up names alone. */
function OwnWords({ table, part }: Props) {
  const [text, setText] = useState("");
  const id = useId();
  const [offer] = offersOf(table, `type_${part}`);
  if (!offer?.text) return null;
  return (
    <Form class="own-words" onSubmit={() => table.act(filled(offer, text))}>
      <label for={id}>{say(`create.type_${part}`, { count: offer.text.max })}</label>
      <input id={id} {...typedInto(text, setText)} />
      <PlainButton label={say("create.use_mine")} type="submit" disabled={!text.trim()} />
    </Form>
  );
}

export function Naming(props: Props) {
  const { table, play } = props;
  const [name] = offersOf(table, "take_name").map(({ action }) => action);
  const ways = offersOf(table, "take_symptoms").map(({ action }) => action);
  const described = ways.find(({ symptoms }) => symptoms);
  return (
    <>
      <Icon of="icon:plague-doctor-profile" class="doctor" />
      <p class="suggestion" aria-live="polite">
        {name ? wordName(name.name, table.texts) : table.nameOf(table.seat)}
        {described?.symptoms && <span>{wordSymptoms(described.symptoms, table.texts)}</span>}
      </p>
      <div class="row">
        {["take", "spin", "skip"].map((thing) => (
          <MoveButton
            key={thing}
            {...{ play, thing }}
            label={say(`create.${thing}`)}
            tone={thing === "take" ? "primary" : "plain"}
          />
        ))}
      </div>
      <OwnWords {...props} />
    </>
  );
}
