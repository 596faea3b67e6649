import { useEffect, useState } from "preact/hooks";
import { asRefused } from "../../net/http";

/**
 * What `load` gives, fetched again when `inputs` change and when the page is looked at again.
 * A failure keeps the last value.
 */
export function useFresh<T>(load: () => Promise<T>, inputs: unknown[]) {
  const [state, setState] = useState<{ value?: T; problem?: string }>({});
  const [round, setRound] = useState(0);
  const refresh = () => setRound((earlier) => earlier + 1);
  useEffect(() => {
    let latest = true;
    load().then(
      (value) => latest && setState({ value }),
      (error) => latest && setState(({ value }) => ({ value, problem: asRefused(error).message })),
    );
    const looked = () => document.hidden || refresh();
    document.addEventListener("visibilitychange", looked);
    addEventListener("online", looked);
    return () => {
      latest = false;
      document.removeEventListener("visibilitychange", looked);
      removeEventListener("online", looked);
    };
  }, [round, ...inputs]);
  return { ...state, refresh };
}
