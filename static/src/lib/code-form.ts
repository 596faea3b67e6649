/** The box for a room's or class's code. What it sends is an address, which the history keeps. */

/** A pupil's card, a seat code and a teacher's key have at least this many, and a code fewer. */
const SECRET_LETTERS = 8;

function withoutSecret(typed: string): string {
  const [text = ""] = typed.split("#");
  const isSecret = !text.includes("/") && text.replace(/[^a-z\d]/gi, "").length >= SECRET_LETTERS;
  return isSecret ? "" : text;
}

export function keepSecretsOutOfCodeForms(): void {
  document.addEventListener("formdata", (event) => {
    const { formData } = event as FormDataEvent;
    const typed = formData.get("code");
    if (typeof typed === "string") formData.set("code", withoutSecret(typed));
  });
}
