// Real touches, sent through Chromium's own input pipeline, so that it scrolls, zooms and cancels as on a phone.
// A place is a locator or a point { x, y }.

const STEPS = 8;
const sessions = new WeakMap();

/** One event: `touchStart`, `touchMove`, `touchEnd` or `touchCancel`, with every finger that is then down. */
export async function touch(page, type, points = [], timestamp = undefined) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  const touchPoints = points.map((point, id) => ({ ...point, id }));
  await sessions.get(page).send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
}

export async function centreOf(place) {
  if (!place.boundingBox) return place;
  await place.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await place.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const along = (from, to, step) => ({
  x: from.x + ((to.x - from.x) * step) / STEPS,
  y: from.y + ((to.y - from.y) * step) / STEPS,
});

async function slide(page, starts, ends) {
  for (let step = 1; step <= STEPS; step++) {
    const points = starts.map((start, id) => along(start, ends[id], step));
    await touch(page, 'touchMove', points);
  }
}

export async function tap(page, place) {
  await touch(page, 'touchStart', [await centreOf(place)]);
  await touch(page, 'touchEnd');
}

/** The second tap lands on whatever the first has brought there. It needs `holdClock`. */
export async function doubleTap(page, point, between = () => nextFrame(page)) {
  await tap(page, point);
  await between();
  await tap(page, point);
  await nextFrame(page);
}

export const nextFrame = (page) => page.evaluate('new Promise(requestAnimationFrame)');

/** For `visit`. However busy the machine is, all presses come at one moment, until `letTimePass`. */
export const holdClock = (page) =>
  page.context().addInitScript(() => {
    window.pressedAt = 1e9;
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => window.pressedAt });
  });

/** The next press is not the second half of a double one. */
export const letTimePass = (page) => page.evaluate('window.pressedAt += 1000');

export async function drag(page, from, to) {
  const [start, end] = [await centreOf(from), await centreOf(to)];
  await touch(page, 'touchStart', [start]);
  await slide(page, [start], [end]);
  await touch(page, 'touchEnd');
}

/** A drag that leaves the glass at speed, however busy the machine is. */
export async function flick(page, from, to) {
  const [start, end] = [await centreOf(from), await centreOf(to)];
  const began = Date.now();
  const frame = (step) => (began + step * 16) / 1000;
  await touch(page, 'touchStart', [start], frame(0));
  for (let step = 1; step <= STEPS; step++) await touch(page, 'touchMove', [along(start, end, step)], frame(step));
  await touch(page, 'touchEnd', [], frame(STEPS));
}

/** Moves the page down by about so many pixels, or up if they are negative. */
export async function scroll(page, from, pixels = 120) {
  const { x, y } = await centreOf(from);
  await drag(page, { x, y }, { x, y: y - pixels });
}

/** Spreads two fingers. The first slides `headStart` pixels by itself before the second lands. */
export async function pinch(page, place, { headStart = 0 } = {}) {
  const { x, y } = await centreOf(place);
  const fingers = (reach) => [-reach, reach].map((offset) => ({ x: x + offset, y }));
  const landing = { x: x - 30 + headStart, y };
  await touch(page, 'touchStart', [landing]);
  if (headStart) await slide(page, [landing], [fingers(30)[0]]);
  await touch(page, 'touchStart', fingers(30));
  await slide(page, fingers(30), fingers(100));
  await touch(page, 'touchEnd');
}
