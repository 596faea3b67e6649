import cross from "icon:cancel";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/words";
import { classes } from "../lib/classes";
import { IconButton } from "./Icon";

interface Props {
  title: string;
  class?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** The opener of a dialog that is just closing. One that takes its place inherits it. */
let returningTo: HTMLElement | null = null;

/** Modal for as long as it is rendered. */
export function Dialog({ title, class: name, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = returningTo ?? (document.activeElement as HTMLElement | null);
    ref.current?.showModal();
    // Not its first button: a key that was meant for the table would press it.
    ref.current?.focus();
    return () => {
      returningTo = opener;
      queueMicrotask(() => {
        returningTo = null;
        opener?.focus();
      });
    };
  }, []);
  return (
    <dialog
      ref={ref}
      class={classes("dialog", name)}
      aria-label={title}
      tabIndex={-1}
      onClose={onClose}
    >
      <header>
        <h2>{title}</h2>
        <IconButton icon={cross} label={t("common.close")} onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}
