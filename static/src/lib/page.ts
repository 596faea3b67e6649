/** What the server put into the page for its script. */
export function pageData<T>(id: string): T {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}

/** The sub-path that the site is served under, or "". */
export const base = document.documentElement.dataset.base ?? "";

export const apiPath = (path: string) => `${base}/api/v1${path}`;
export const roomPath = (code: string) => `${base}/r/${code}`;

export const classPath = (code: string) => `${base}/c/${code}`;
export const dashboardPath = (code: string) => `${classPath(code)}/teach`;

/** A value from the part of the address that is sent to no server. */
export const fromFragment = (name: string) => new URLSearchParams(location.hash.slice(1)).get(name);

export function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}
