import { classes } from "../lib/classes";

/** An emblem from an `icon:` import. It is decoration: words must say the same. */
export function Icon({ of, class: name }: { of: string; class?: string }) {
  return (
    <svg class={classes("icon", name)} viewBox="0 0 512 512" aria-hidden="true">
      <path d={of} />
    </svg>
  );
}

interface IconButtonProps {
  icon: string;
  label: string;
  class?: string;
  disabled?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, class: name, ...button }: IconButtonProps) {
  return (
    <button
      type="button"
      class={classes("button quiet", name)}
      aria-label={label}
      title={label}
      {...button}
    >
      <Icon of={icon} />
    </button>
  );
}
