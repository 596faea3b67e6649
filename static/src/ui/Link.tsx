import type { ComponentChildren } from "preact";
import { mustCarry, travel } from "../lib/memory";

interface Props {
  href: string;
  class?: string;
  "aria-label"?: string;
  children: ComponentChildren;
}

/** A link to a page that needs what is remembered, also where storage is blocked. */
export function Link({ href, children, ...anchor }: Props) {
  function follow(event: Event) {
    if (!mustCarry()) return;
    event.preventDefault();
    travel(href);
  }
  return (
    <a href={href} onClick={follow} {...anchor}>
      {children}
    </a>
  );
}
