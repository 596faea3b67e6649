// A service worker with one job: a click on a notification brings its game to the front.
async function showGame(path) {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname.toLowerCase() === path.toLowerCase());
  await (tab ? tab.focus() : clients.openWindow(path));
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showGame(event.notification.data));
});
