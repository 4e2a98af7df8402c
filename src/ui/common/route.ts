// All view state lives in the URL, so that Back, reload and bookmarks work.

export interface Route {
  view?: string;
  q?: string;
  /** "list" for the cloud's list twin. */
  show?: string;
  /** "newest" in place of the best match. */
  sort?: string;
  /** The year that the calendar shows, in place of the last twelve months. */
  year?: string;
  /** The id of the page that is being read. */
  page?: string;
  /** What is looked for among the settings or the ignore lists. */
  find?: string;
}

export type Navigate = (route: Route, how?: "push" | "replace") => void;

export interface ViewProps {
  route: Route;
  navigate: Navigate;
}

export function serializeRoute(route: Route): string {
  const given = Object.entries(route).filter(([, value]) => value);
  return `#${given.map(([name, value]) => `${name}=${encodeURIComponent(value.toWellFormed())}`).join("&")}`;
}

/** Works from the popup too. */
export const getExplorerUrl = (route: Route): string => `explorer.html${serializeRoute(route)}`;

export function getCurrentRoute(): Route {
  // A plus is part of "C++" here, not a space.
  return Object.fromEntries(
    new URLSearchParams(location.hash.slice(1).replace(/\+(?=\+|&|$|%20)/g, "%2B")),
  );
}
