import { useId } from "preact/hooks";
import { t } from "../../i18n/words";
import { PlainButton } from "../../ui/buttons";
import { Form, typedInto } from "../../ui/forms";
import {
  type Choice,
  type Draft,
  type Group,
  outcomeOf,
  type Pick,
  wayOf,
} from "../interaction/forms";
import { useSession } from "../session";
import type { Wording } from "./contract";

interface SelectProps {
  label: string;
  choices: Choice[];
  chosen: string | undefined;
  onChange(key: string): void;
}

function Select({ label, choices, chosen, onChange }: SelectProps) {
  const id = useId();
  const known = choices.some(({ key }) => key === chosen);
  return (
    <div>
      <label for={id}>{label}</label>
      <select id={id} value={chosen} onChange={(event) => onChange(event.currentTarget.value)}>
        {!known && <option value={chosen}>{t("text.gone")}</option>}
        {choices.map((choice) => (
          <option key={choice.key} value={choice.key}>
            {choice.label}
          </option>
        ))}
      </select>
    </div>
  );
}

interface PickProps {
  pick: Pick;
  picked: string[];
  onChange(picked: string[]): void;
}

function Items({ pick: { slots, items, count, proposal }, picked, onChange }: PickProps) {
  if (slots) {
    return (
      <>
        {slots.map((label, slot) => (
          <Select
            key={slot}
            label={label}
            choices={items}
            chosen={picked[slot]}
            onChange={(key) => onChange(picked.map((old, at) => (at === slot ? key : old)))}
          />
        ))}
      </>
    );
  }
  const toggle = (key: string) =>
    onChange(picked.includes(key) ? picked.filter((each) => each !== key) : [...picked, key]);
  const boxes = (
    <fieldset>
      <legend>{t("text.choose", { count })}</legend>
      {items.map(({ key, label }) => (
        <label key={key}>
          <input type="checkbox" checked={picked.includes(key)} onChange={() => toggle(key)} />
          {label}
        </label>
      ))}
    </fieldset>
  );
  if (proposal.length === 0) return boxes;
  // Whoever likes the proposal need not tab through them all.
  return (
    <details>
      <summary>{t("text.change")}</summary>
      {boxes}
    </details>
  );
}

interface Props {
  group: Group;
  wording: Wording<unknown>;
  draft: Draft;
  onChange(draft: Draft): void;
}

/** Its button says exactly what it will do, or else what is still to be chosen. */
export function MoveForm({ group, wording, draft, onChange }: Props) {
  const session = useSession();
  const id = useId();
  const way = wayOf(group, draft);
  const { action, problem } = outcomeOf(way, draft);
  const made = problem === undefined;
  const detail = made && wording.detail?.(action);
  const warning = made && wording.warning?.(action);
  const listed = group.ways.length > 1 || !way;
  const { text } = way?.offer ?? {};
  const change = (more: Draft) => onChange({ ...draft, way: way?.key, ...more });

  return (
    <Form onSubmit={() => (made ? session.act(action) : session.tell(problem))}>
      {listed ? (
        <Select
          label={group.label}
          choices={group.ways}
          chosen={draft.way ?? way?.key}
          onChange={(key) => onChange({ way: key })}
        />
      ) : (
        way?.pick && <p>{way.label}</p>
      )}
      {way?.pick && (
        <Items
          pick={way.pick}
          picked={draft.picked ?? way.pick.proposal}
          onChange={(picked) => change({ picked })}
        />
      )}
      {text && (
        <label>
          {group.label}
          <input {...typedInto(draft.text ?? "", (text) => change({ text }))} />
        </label>
      )}
      {warning && (
        <label>
          <input type="checkbox" required />
          {warning}
        </label>
      )}
      <PlainButton
        label={text ? t("text.use_words") : (problem ?? wording.move(action))}
        type="submit"
        aria-disabled={!made}
        aria-describedby={detail ? id : undefined}
      />
      {detail && <p id={id}>{detail}</p>}
    </Form>
  );
}
