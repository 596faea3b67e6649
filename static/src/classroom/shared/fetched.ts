import { useEffect, useState } from "preact/hooks";
import type { Following } from "../../net/following";
import { asRefused, request } from "../../net/http";

const PATIENCE_MS = 60_000;
const RETRY_MS = 3000;

/** One of the class's routes, or with null none. It is fetched again whenever `stage` changes. */
export function useFetched<T>({ path, token }: Following, route: string | null, stage: string) {
  const [known, setKnown] = useState<{ answer?: T; isFor?: string; problem?: string }>({});
  useEffect(() => {
    let current = route !== null;
    async function ask(): Promise<void> {
      if (!current) return;
      try {
        const options = { token, signal: AbortSignal.timeout(PATIENCE_MS) };
        const answer = await request<T>(path + route, options);
        if (current) setKnown({ answer, isFor: stage });
      } catch (error) {
        if (current) setKnown((before) => ({ ...before, problem: asRefused(error).message }));
        setTimeout(ask, RETRY_MS);
      }
    }
    ask();
    return () => {
      current = false;
    };
  }, [route, stage]);
  return known;
}
