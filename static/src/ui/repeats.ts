/** The table changes under a player after each move, so one press must not make a second. */

const within = ({ target }: Event, selector: string) =>
  target instanceof Element ? target.closest(selector) : null;

// The focus moves on, and a key that is held down would go on playing.
addEventListener("keydown", (event) => {
  const presses = event.key === "Enter" || event.key === " ";
  if (event.repeat && presses && within(event, ".play button")) event.preventDefault();
});

// Search turns into End turn, which must not get the second half of a double click.
let lastClicked: string | undefined;
addEventListener(
  "click",
  (event) => {
    const label = within(event, ".prompt button")?.textContent ?? undefined;
    if (event.detail > 1 && label && label !== lastClicked) event.stopPropagation();
    lastClicked = label;
  },
  true,
);
