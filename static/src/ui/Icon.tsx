import { classes } from "../lib/classes";

/** An emblem such as `icon:camel`. It is decoration: words must say the same. */
export function Icon({ of, class: name }: { of: string; class?: string }) {
  return (
    <svg class={classes("icon", name)} viewBox="0 0 512 512" aria-hidden="true">
      <path d={of} />
    </svg>
  );
}

/** An emblem that stands for its label. */
export function Mark(props: { icon: string; label: string; class?: string }) {
  return (
    <span class={props.class ?? "mark"} role="img" aria-label={props.label} title={props.label}>
      <Icon of={props.icon} />
    </span>
  );
}
