/** What the player last pressed with. One device may have all three. */

let latest = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
addEventListener("pointerdown", ({ pointerType }) => (latest = pointerType), true);
addEventListener("keydown", () => (latest = "keyboard"), true);

export const byKeyboard = () => latest === "keyboard";
/** A finger or a pen. */
export const byTouch = () => latest !== "keyboard" && latest !== "mouse";
