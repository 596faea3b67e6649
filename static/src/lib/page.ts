/** What the server put into the page for its script. */
export function pageData<T>(id: string): T {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}

/** The sub-path that the site is served under, or "". */
export const base = document.documentElement.dataset.base ?? "";

export const roomPath = (code: string) => `${base}/r/${code}`;

export function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}
