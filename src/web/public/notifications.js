// Runs in the service worker: a tap on "Your move" brings that table's tab forward.
self.addEventListener("notificationclick", (event) => {
  const { data: url } = event.notification;
  event.notification.close();
  const open = self.clients.matchAll({ type: "window" });
  event.waitUntil(open.then((tabs) => tabs.find((tab) => tab.url === url)?.focus() ?? self.clients.openWindow(url)));
});
