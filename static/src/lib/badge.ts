/** The number on the installed app's icon, where 0 shows none. A browser may have none, or refuse. */
export function setBadge(turns: number): void {
  navigator.setAppBadge?.(turns).catch(() => {});
}
