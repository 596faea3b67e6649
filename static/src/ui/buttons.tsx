import type { ComponentProps } from "preact";
import { classes } from "../lib/classes";
import { Icon } from "./Icon";

interface Props extends Omit<ComponentProps<"button">, "class"> {
  label?: string;
  icon?: string;
  class?: string;
}

/** It only calls `onClick`. To ask the server and show its refusal, see `Button` in `attempts`. */
export function PlainButton({ label, icon, class: name, children, ...button }: Props) {
  return (
    <button type="button" class={classes("button", name)} {...button}>
      {icon && <Icon of={icon} />}
      {/* Where room is short, the styles hide the words beside an icon. */}
      {icon && label ? <span class="wording">{label}</span> : label}
      {children}
    </button>
  );
}

export function IconButton({ label, class: name, ...rest }: Props & { label: string }) {
  return <PlainButton class={classes("quiet", name)} aria-label={label} title={label} {...rest} />;
}
