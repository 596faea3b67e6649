import type { ComponentChildren } from "preact";
import { t } from "../../i18n/words";
import { asPlayer } from "../../net/player";
import { Button } from "../../ui/attempts";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/forms";
import { useFresh } from "../../ui/player/fresh";

export interface Closable {
  onClose(): void;
}

interface Props<T> extends Closable {
  title: string;
  path: string;
  children(value: T, refresh: () => void): ComponentChildren;
}

/** A dialog about something that the player's key fetches. */
export function Fetched<T>({ title, path, onClose, children }: Props<T>) {
  const { value, problem, refresh } = useFresh(() => asPlayer<T>(path), []);
  return (
    <Dialog title={title} class="yours-alone" stacked onClose={onClose}>
      <Problem>{problem}</Problem>
      {problem && <Button label={t("join.retry")} onClick={refresh} />}
      {value ? children(value, refresh) : !problem && <p role="status">{t("my.loading")}</p>}
    </Dialog>
  );
}
