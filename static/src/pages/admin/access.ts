/** The admin's token, and the requests that carry it. */
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/words";
import { recall, remember } from "../../lib/memory";
import { tellOtherTabs, whenToldOf } from "../../lib/sign-out";
import { asRefused, Refused, randomId, request } from "../../net/http";

const KEY = "tenfold.admin";
const REFRESH_MS = 5000;
// Searching or deleting in a large database takes longer than a move.
const PATIENCE_MS = 60_000;

/** A tab that was closed or on another page at the time learns of a sign-out by this. */
const lastSignOut = () => recall<string>("admin_signed_out");

function kept(): string | null {
  try {
    const { token, since } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    if (since === lastSignOut()) return token;
    sessionStorage.removeItem(KEY);
    return null;
  } catch {
    return null;
  }
}

export const token = signal(kept());
/** Goes up whenever the admin has changed something, so that all on show is fetched again. */
export const changes = signal(0);

/** For this tab only: the computer may be a shared one. */
function keepToken(value: string | null): void {
  token.value = value;
  try {
    if (value === null) sessionStorage.removeItem(KEY);
    else sessionStorage.setItem(KEY, JSON.stringify({ token: value, since: lastSignOut() }));
  } catch {
    // Where storage is blocked, a reload asks again.
  }
}

export function signOut(): void {
  remember("admin_signed_out", randomId());
  keepToken(null);
  tellOtherTabs("admin");
}

whenToldOf("admin", () => keepToken(null));

export async function signIn(typed: string): Promise<void> {
  // No token is like this, and `fetch` would fail on it as if the server were down.
  if (/[^ -~]/.test(typed)) throw new Refused("bad_token", t("admin.error.bad_token"));
  await request("/admin/overview", { token: typed });
  keepToken(typed);
}

export async function ask<T>(path: string, how: { body?: object; method?: "DELETE" } = {}) {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    return await request<T>(`/admin${path}`, { ...how, signal, token: token.value ?? "" });
  } catch (error) {
    if (asRefused(error).code === "bad_token") keepToken(null);
    throw error;
  }
}

/** What a route answers, kept fresh. Through an outage the last answer stays, beside the problem. */
export function useFresh<T>(path: string): { answer?: T; problem?: Refused } {
  const [state, setState] = useState<{ answer?: T; problem?: Refused }>({});
  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout>;
    async function refresh(first = false) {
      if (first || !document.hidden) {
        await ask<T>(path).then(
          (answer) => wanted && setState({ answer }),
          (error) =>
            wanted &&
            setState(({ answer }) => {
              const problem = asRefused(error);
              return problem.passing ? { answer, problem } : { problem };
            }),
        );
      }
      if (wanted) timer = setTimeout(refresh, REFRESH_MS);
    }
    refresh(true);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, changes.value]);
  return state;
}
