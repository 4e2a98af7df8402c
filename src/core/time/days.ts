export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** The local day as YYYY-MM-DD, which is how Swedish writes it. */
export const formatIsoDay = (time: number | Date): string =>
  new Date(time).toLocaleDateString("sv");
