import { type ComponentChild, render } from "preact";

/** Prints this alone. It is never on the screen, which may be projected. */
export async function printOut(sheet: ComponentChild): Promise<void> {
  document.querySelector(".paper")?.remove();
  const paper = document.body.appendChild(document.createElement("div"));
  paper.className = "paper";
  render(sheet, paper);
  await Promise.all([...paper.querySelectorAll("img")].map((picture) => picture.decode()));
  // Not on `afterprint`, which phones send before they have drawn the pages.
  addEventListener("pointerdown", () => paper.remove(), { once: true });
  addEventListener("keydown", () => paper.remove(), { once: true });
  print();
}
