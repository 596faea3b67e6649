/** Small pieces that the admin's panels share. */

export const formatTime = (instant: number) =>
  new Date(instant).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });

export function Problem({ children }: { children?: string }) {
  return children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null;
}

/** Short facts in a line, of which any may be missing. */
export function Facts({ of }: { of: (string | false | null)[] }) {
  return <p class="hint">{of.filter(Boolean).join(" · ")}</p>;
}
