/**
 * Only the newest dialog is open. An earlier one waits, closed but with all that was typed in it,
 * and comes back afterwards. The focus is never dropped on the way.
 */
import { STAND_IN } from "./focus";
import { spendPointerPress } from "./repeats";

/** An element and its ancestors, nearest first, from when it was still in the page. */
type Place = HTMLElement[];

const dialogs: { dialog: HTMLDialogElement; opener: Place }[] = [];
/** The opener of a dialog that is just closing. One that takes its place inherits it. */
let returningTo: Place | null = null;
let watched: Place = [];

function placeOf(element: Element | null): Place {
  const inPage = element instanceof HTMLElement && element !== document.body;
  return inPage ? [element, ...placeOf(element.parentElement)] : [];
}

function takesFocus(element: HTMLElement): boolean {
  element.focus({ preventScroll: true });
  return document.activeElement === element;
}

/** A box, and not another button, which a key that was meant for the lost one would press. */
function standsIn(box: HTMLElement): boolean {
  const mark = (on: boolean) => {
    box.toggleAttribute(STAND_IN, on);
    if (on) box.tabIndex = -1;
    else box.removeAttribute("tabindex");
  };
  if (box.hasAttribute("tabindex") || box.matches("button, input, select")) return false;
  mark(true);
  if (!takesFocus(box)) {
    mark(false);
    return false;
  }
  // It is blurred, and stays active, when the whole window loses the focus.
  box.onblur = () => document.activeElement === box || mark(false);
  return true;
}

function focusNearest(place: Place): void {
  if (place.some((each) => takesFocus(each) || standsIn(each))) watch(document.activeElement);
}

// What a dialog does can take away the control in use, or its own opener a moment after it closes.
const observer = new MutationObserver(() => {
  const [control] = watched;
  const lost = control && (!control.isConnected || control.matches(":disabled"));
  if (lost && [control, document.body].includes(document.activeElement as HTMLElement)) {
    focusNearest(watched);
  }
});

function watch(element: Element | null): void {
  watched = placeOf(element);
  if (!element) observer.disconnect();
  else
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}

addEventListener("focusin", () => watch(dialogs.length > 0 ? document.activeElement : null));

function showNewest(): void {
  const dialog = dialogs.at(-1)?.dialog;
  if (!dialog || dialog.open) return;
  dialog.showModal();
  // Not its first button: a key that was meant for the table would press it.
  dialog.focus();
}

/** False for one that was closed to make way for another. */
export const wasDismissed = (dialog: HTMLDialogElement) =>
  !dialog.open && dialogs.at(-1)?.dialog === dialog;

/** Opens it, and returns what to call as it leaves the page. */
export function present(dialog: HTMLDialogElement): () => void {
  // Safari gives no focus to a button that is clicked, and some dialogs open by themselves.
  const focused = placeOf(document.activeElement);
  const opener = returningTo ?? (focused.length > 0 ? focused : placeOf(dialog.parentElement));
  const entry = { dialog, opener };
  returningTo = null;
  dialogs.at(-1)?.dialog.close();
  dialogs.push(entry);
  showNewest();
  // It opens, and closes, under the second half of a double click.
  spendPointerPress();

  return () => {
    spendPointerPress();
    const index = dialogs.indexOf(entry);
    dialogs.splice(index, 1);
    const later = dialogs[index];
    if (later) {
      later.opener = entry.opener;
      return;
    }
    returningTo = entry.opener;
    watch(null);
    queueMicrotask(() => {
      if (!returningTo) return;
      const place = returningTo;
      returningTo = null;
      showNewest();
      focusNearest(place);
    });
  };
}
