// Runs in Wordtide's pages: does what a user does, and times it until the answer is drawn.

export interface Measurement {
  ms: number;
  /** The longest that the page could not have answered meanwhile. */
  blocked: number;
}

export type UserAction =
  | { type: string }
  | { click: string; nth: number }
  | { hash: string }
  | { scroll: number }
  | { drag: [from: number, to: number] };

const isDrawn = (): boolean =>
  document.querySelector('main[aria-busy="false"]') !== null &&
  !document.querySelector('[aria-busy="true"]');

const waitForNextTask = (): Promise<void> => scheduler.postTask(() => undefined);

/** A key press goes before other tasks that wait. */
function measureInputDelay(): Promise<unknown> {
  if (location.protocol !== "moz-extension:")
    return scheduler.postTask(() => undefined, { priority: "user-blocking", delay: 1 });
  // In Firefox that delayed task would starve the others. A timer waits behind them, but a frame does not.
  return new Promise((resolve) => {
    setTimeout(resolve);
    requestAnimationFrame(resolve);
  });
}

/** Takes shares of its width. */
function dragOverTimeline(from: number, to: number): void {
  const area = document.querySelector(".brush .overlay") as Element;
  const { left, top, width } = area.getBoundingClientRect();
  for (const [type, ratio] of Object.entries({ mousedown: from, mousemove: to, mouseup: to })) {
    const place = { clientX: left + width * ratio, clientY: top + 1 };
    area.dispatchEvent(new MouseEvent(type, { ...place, bubbles: true, view: window }));
  }
}

function perform(userAction: UserAction): Promise<unknown> {
  const once = (type: string): Promise<unknown> =>
    new Promise((resolve) => addEventListener(type, resolve, { once: true }));
  if ("type" in userAction) {
    const input = document.querySelector("input") as HTMLInputElement;
    input.value = userAction.type;
    input.dispatchEvent(new Event("input"));
    return waitForNextTask();
  }
  if ("drag" in userAction) {
    dragOverTimeline(...userAction.drag);
    return waitForNextTask();
  }
  if ("scroll" in userAction) {
    scrollTo(0, document.body.scrollHeight * userAction.scroll);
    return once("scroll");
  }
  if ("hash" in userAction) location.hash = userAction.hash;
  else {
    const targets = document.querySelectorAll(userAction.click);
    targets[userAction.nth % targets.length]?.dispatchEvent(
      new MouseEvent("click", { bubbles: true, cancelable: true }),
    );
  }
  return once("hashchange");
}

export async function time(userAction: UserAction): Promise<Measurement> {
  const start = performance.now();
  let [blocked, last] = [0, start];
  const tick = async (wait: Promise<unknown>): Promise<void> => {
    await wait;
    blocked = Math.max(blocked, performance.now() - last);
    last = performance.now();
  };
  await tick(perform(userAction));
  do await tick(measureInputDelay());
  while (!isDrawn());
  await tick(new Promise(requestAnimationFrame).then(waitForNextTask));
  return { ms: performance.now() - start, blocked };
}
