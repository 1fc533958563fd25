// Test files share their modules, so a hook at the top of one would run for only the first file. The set-up runs for each.

const waiting = [];

/** Does something once the present file's tests are over, the latest first. */
export function atFileEnd(work) {
  waiting.push(work);
}

export async function endFile() {
  while (waiting.length > 0) await waiting.pop()();
}

/** A function that makes a thing once for each test file that asks for it. */
export function oncePerFile(make) {
  let made;
  return () => {
    if (!made) atFileEnd(() => (made = undefined));
    made ??= make();
    return made;
  };
}
