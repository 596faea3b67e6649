let touching = matchMedia("(pointer: coarse)").matches;
addEventListener("pointerdown", ({ pointerType }) => (touching = pointerType !== "mouse"), true);
addEventListener("keydown", () => (touching = false), true);

/** Whether the latest press was a finger's or a pen's. One device may have those and a mouse. */
export const byTouch = () => touching;
