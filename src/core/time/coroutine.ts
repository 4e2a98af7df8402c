/** Work that pauses often, so that its caller can hand the main thread back to the page. */
export type Coroutine<Result> = Generator<void, Result, void>;

export function runToEnd<Result>(steps: Coroutine<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

const ITEMS_PER_STEP = 128;

export function* forEachYielding<Item>(
  items: readonly Item[],
  visit: (item: Item, index: number) => void,
  perStep = ITEMS_PER_STEP,
): Coroutine<void> {
  for (let start = 0; start < items.length; start += perStep) {
    const end = Math.min(items.length, start + perStep);
    for (let index = start; index < end; index++) visit(items[index] as Item, index);
    yield;
  }
}
