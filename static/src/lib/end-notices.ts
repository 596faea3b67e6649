import { setBadge } from "./badge";
import { base } from "./page";

/** The browser's half. The server drops its own row when a push service says that it has gone. */
export async function endNotices(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration(`${base}/`);
  await (await registration?.pushManager?.getSubscription())?.unsubscribe();
  for (const shown of (await registration?.getNotifications()) ?? []) shown.close();
}

/** For a device that passes to someone else, who must not be shown the last person's turns. */
export function endNoticesAndBadge(): void {
  setBadge(0);
  endNotices().catch(() => {});
}
