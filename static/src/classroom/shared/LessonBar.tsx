/** What a class adds to a table's top bar. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { teachersWords } from "../../i18n/names";
import { t } from "../../i18n/words";
import { classes } from "../../lib/classes";
import type { Following } from "../../net/following";
import { useSession } from "../../table/session";
import { Button } from "../../ui/attempts";
import { PlainButton } from "../../ui/buttons";
import { Dialog } from "../../ui/Dialog";
import { Link } from "../../ui/Link";
import { Bell } from "./Bell";
import { isFinal, tableName } from "./stage";

function TeachersMessage({ text }: { text: string }) {
  // A phone's bar has room only for the icon, so there a new message opens by itself.
  const [open, setOpen] = useState(() => matchMedia("(width < 46rem)").matches);
  return (
    <>
      <PlainButton
        class="message"
        dir="auto"
        icon="icon:megaphone"
        label={text}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={t("class.message")} onClose={() => setOpen(false)}>
          <p dir="auto">{text}</p>
        </Dialog>
      )}
    </>
  );
}

interface BarProps {
  of: Following;
  table?: number | null;
  back?: string;
  /** Leads to the game that awaits a pupil who is still at this one. */
  onNext?: () => void;
  children?: ComponentChildren;
}

export function LessonBar({ of, table, back, onNext, children }: BarProps) {
  const { room, status } = useSession().update;
  const message = of.latest.value?.message;
  const final = !!of.latest.value && isFinal(of.latest.value);
  const lastRound = room.last_round && status !== "finished";
  return (
    <>
      {back && (
        <Link class="button back" href={back}>
          {t("class.dashboard")}
        </Link>
      )}
      <div class="whereabouts strip">
        {!!table && <strong class="table-number">{tableName(table, final)}</strong>}
        <Bell of={of} />
      </div>
      <div
        class={classes("lesson-news strip", (lastRound || onNext) && "pressing")}
        aria-live="polite"
      >
        {children}
        {lastRound && <span class="tag urgent">{t("class.last_round")}</span>}
        {onNext && <Button class="primary" label={t("class.next.go")} onClick={onNext} />}
        {message && !onNext && (
          <TeachersMessage key={message.id} text={teachersWords(message.text)} />
        )}
      </div>
    </>
  );
}
