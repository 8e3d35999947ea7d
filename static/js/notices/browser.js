// Turns on notices in this browser: it subscribes, and the form then hands that to the server.

const form = document.getElementById("add-browser");
const button = form.querySelector("button");

const UNSUPPORTED =
  "This browser cannot show notices. On an iPhone or iPad, add FTBL to the Home Screen first, and open it from there.";
const BLOCKED = "Notices from this site are blocked. Allow them in the browser's settings.";
const FAILED = "The browser could not reach its notice service. Try again in a moment.";

function explain(text) {
  Object.assign(form.querySelector("[role=alert]"), { textContent: text, hidden: false });
}

async function activeWorker() {
  const registration = await navigator.serviceWorker.register(form.dataset.worker);
  // `serviceWorker.ready` never comes, since this worker controls no page.
  while (!registration.active) {
    const worker = registration.installing ?? registration.waiting;
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return registration;
}

async function subscribe() {
  const { pushManager } = await activeWorker();
  // An earlier one may be somebody else's, or have been made for a key that has since changed.
  await (await pushManager.getSubscription())?.unsubscribe();
  const options = { userVisibleOnly: true, applicationServerKey: form.dataset.key };
  return (await pushManager.subscribe(options)).toJSON();
}

async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted") return explain(BLOCKED);
  const { endpoint, keys } = await subscribe();
  for (const [name, value] of Object.entries({ endpoint, ...keys }))
    form.elements[name].value = value;
  form.requestSubmit();
}

button.addEventListener("click", () => {
  button.disabled = true;
  turnOn()
    .catch(() => explain(FAILED))
    .finally(() => (button.disabled = false));
});

if (!("PushManager" in window)) {
  button.hidden = true;
  explain(UNSUPPORTED);
}
