import { useEffect, useState } from "preact/hooks";
import { formatNumber } from "../../i18n/words";
import { prefersCalm } from "../../lib/preferences";

const TICK_MS = 400;

/** A number that counts its way to each new value. */
export function Ticker({ value }: { value: number }) {
  const [shown, setShown] = useState(value);
  useEffect(() => {
    if (prefersCalm() || shown === value) return setShown(value);
    const began = performance.now();
    let frame = requestAnimationFrame(function step() {
      const share = Math.min(1, (performance.now() - began) / TICK_MS);
      setShown(Math.round(shown + (value - shown) * share));
      if (share < 1) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return <>{formatNumber(shown)}</>;
}
