import type { ComponentChildren } from "preact";
import { formatNumber } from "../../i18n/words";

/** A stack as thick as its count, with `children` on top. Its width is `--card`. */
export function Pile({ count, children }: { count: number; children?: ComponentChildren }) {
  const depth = count < 2 ? 0 : Math.min(3, Math.ceil(count / 20));
  return (
    <span class="pile" data-depth={depth}>
      {count > 0 ? children : <span class="card vacant" />}
      {count > 0 && <span class="pile-count sticker">{formatNumber(count)}</span>}
    </span>
  );
}
