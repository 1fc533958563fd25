/** A notification replaces the one before it, whichever tab that came from. */
const TAG = 'battleship-turn';

let shown: Promise<readonly Notification[]> = Promise.resolve([]);

/** Plain HTTP has no notifications, and iOS has them only for an installed page. */
export function canNotify(): boolean {
  return isSecureContext && 'Notification' in window;
}

export function mayNotify(): boolean {
  return canNotify() && Notification.permission === 'granted';
}

export function notify(title: string, body: string): void {
  withdrawNotification();
  // One that can't be shown is no fault: the tab's title says the same.
  if (mayNotify()) shown = shown.then(() => show(title, body)).catch(() => []);
}

export function withdrawNotification(): void {
  shown = shown.then((notifications) => {
    for (const notification of notifications) notification.close();
    return [];
  });
}

/** Android's Chrome shows only a service worker's notifications. The worker then answers the click. */
async function show(title: string, body: string): Promise<Notification[]> {
  const options = { body, tag: TAG, lang: document.documentElement.lang, data: { url: location.href } };
  const registration = await navigator.serviceWorker?.getRegistration();
  if (registration?.active) {
    await registration.showNotification(title, options);
    return registration.getNotifications({ tag: TAG });
  }
  const notification = new Notification(title, options);
  notification.onclick = () => window.focus();
  return [notification];
}
