/** For work that takes the row with the focus off its list: a neighbor gets the focus. */
export async function moveFocusAfterRemoval(callback: () => Promise<unknown>): Promise<void> {
  const row = document.activeElement?.closest("li");
  const neighbor = row?.nextElementSibling ?? row?.previousElementSibling;
  await callback();
  neighbor?.querySelector("a")?.focus({ preventScroll: true });
}
