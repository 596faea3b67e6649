/** Small pieces that the admin's panels share. */

export const formatTime = (instant: number) =>
  new Date(instant).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });

export type Fact = string | false | null;

/** Short facts in a line, of which any may be missing. */
export function Facts({ of, id }: { of: Fact[]; id?: string }) {
  return (
    <p class="hint" id={id}>
      {of.filter(Boolean).join(" · ")}
    </p>
  );
}
