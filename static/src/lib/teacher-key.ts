/** The teacher's key. It is remembered in this one spot, so that forgetting it is complete. */
import { dropCarriedKey, recall, remember, settleAt, TEACHER_KEY } from "./memory";
import { startAfresh, tellOtherTabs, whenToldOf } from "./sign-out";

export const recallKey = () => recall<string>(TEACHER_KEY);

export function rememberKey(key: string | null): void {
  remember(TEACHER_KEY, key);
  // Or the next person at this computer could make classes.
  if (key === null) remember("passphrase", null);
  settleAt();
  tellOtherTabs("teacher");
}

/** Forgetting the key in one tab closes the teacher's other tabs to the next person. */
export function reloadWhenKeyChanges(): void {
  whenToldOf("teacher", () => {
    dropCarriedKey();
    startAfresh();
  });
}
