/** What the player last pressed with. One device may have all three. */

let latest = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
addEventListener("pointerdown", ({ pointerType }) => (latest = pointerType), true);
addEventListener("keydown", () => (latest = "keyboard"), true);

export const byKeyboard = () => latest === "keyboard";
/** A finger or a pen. */
export const byTouch = () => latest !== "keyboard" && latest !== "mouse";

// The focus moves on after a move, so a key that is held down would go on playing.
addEventListener("keydown", (event) => {
  const onTable = event.target instanceof Element && event.target.closest(".play button");
  if (event.repeat && event.key === "Enter" && onTable) event.preventDefault();
});
