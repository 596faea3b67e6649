/**
 * The first step from 0 that `fits`, or else the `last`. Each try lays the page out, so it begins
 * around the `likely` one and then halves what is left.
 */
export function firstThatFits(fits: (step: number) => boolean, last: number, likely: number) {
  let [low, high] = [0, last];
  const attempt = (step: number) => {
    if (step < low || step >= high) return;
    if (fits(step)) high = step;
    else low = step + 1;
  };
  for (const step of [likely - 1, likely]) attempt(step);
  while (low < high) attempt(Math.floor((low + high) / 2));
  return low;
}
