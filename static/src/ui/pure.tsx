import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";

/** Draws a part again only when a prop changes, so that picking up a card redraws little else. */
export const pure =
  <Props extends object>(Part: ComponentType<Props>) =>
  (props: Props) =>
    useMemo(() => <Part {...props} />, Object.entries(props).flat());
