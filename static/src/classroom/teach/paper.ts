import { type ComponentChild, render } from "preact";

/** Prints this alone. It is never on the screen, which may be projected. */
export async function printOut(sheet: ComponentChild, kind: "cards" | "key"): Promise<void> {
  document.querySelector(".paper")?.remove();
  const paper = document.body.appendChild(document.createElement("div"));
  paper.className = "paper";
  document.body.dataset.printing = kind;
  render(sheet, paper);
  function clear() {
    paper.remove();
    delete document.body.dataset.printing;
  }
  await Promise.all([...paper.querySelectorAll("img")].map((picture) => picture.decode()));
  // Not on `afterprint`, which phones send before they have drawn the pages.
  addEventListener("pointerdown", clear, { once: true });
  addEventListener("keydown", clear, { once: true });
  print();
}
