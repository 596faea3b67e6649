import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/words";
import { classes } from "../lib/classes";
import { IconButton } from "./buttons";
import { present, wasDismissed } from "./modal";

interface Props {
  title: string;
  class?: string;
  /** Spaces its children, one below another. */
  stacked?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered, unless a newer one is. */
export function Dialog({ title, class: name, stacked, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => present(ref.current as HTMLDialogElement), []);
  return (
    <dialog
      ref={ref}
      class={classes("dialog", name)}
      aria-label={title}
      tabIndex={-1}
      onClose={({ currentTarget }) => wasDismissed(currentTarget) && onClose()}
    >
      <header>
        <h2>{title}</h2>
        <IconButton icon="icon:cancel" label={t("common.close")} onClick={onClose} />
      </header>
      {stacked ? <div class="stack">{children}</div> : children}
    </dialog>
  );
}
