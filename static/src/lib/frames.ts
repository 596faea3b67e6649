/** A window that is covered, or has just been hidden, paints no frame. */
const LONGEST_WAIT_MS = 250;

/**
 * Runs a piece of work at once, and those that follow it together after the next paint. A slow
 * laptop then lays the page out once for a burst of moves, and does not fall behind.
 */
export function oncePerFrame(): (work: () => void) => void {
  const waiting: (() => void)[] = [];
  let painting = false;

  function release(): void {
    painting = waiting.length > 0;
    if (painting) afterPaint(release);
    runWaiting();
  }
  function runWaiting(): void {
    for (let work = waiting.shift(); work; work = waiting.shift()) work();
  }
  return (work) => {
    waiting.push(work);
    // A hidden tab's timers are slowed, and its title must say at once whose turn it is.
    if (document.hidden) runWaiting();
    else if (!painting) release();
  };
}

function afterPaint(then: () => void): void {
  const frame = requestAnimationFrame(() => {
    clearTimeout(overdue);
    setTimeout(then);
  });
  const overdue = setTimeout(() => {
    cancelAnimationFrame(frame);
    then();
  }, LONGEST_WAIT_MS);
}
