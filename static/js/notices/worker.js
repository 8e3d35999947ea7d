// The service worker. It only shows notices: it controls no page and caches nothing.

self.addEventListener("push", (event) => {
  const { title, link, ...shown } = event.data.json();
  event.waitUntil(self.registration.showNotification(title, { ...shown, data: link }));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data));
});
