// The extension APIs that the worker uses, in memory, so that its real handlers run in Node.js.

const ORIGIN = "chrome-extension://wordtide/";
const noop = async () => undefined;

export const state = {
  isFirefox: false,
  /** Each as `{ url, visitTime, isLocal }`. */
  history: [],
  session: {},
  cookies: [],
  /** Set to the worker's `dispatch`. */
  onMessage: undefined,
};

export const sendAs = (url, message) =>
  state.onMessage(JSON.parse(JSON.stringify(message)), { url, tab: { id: 1 } });

async function searchHistory({ startTime = 0, endTime = Infinity, maxResults }) {
  const visits = state.history.filter(
    ({ visitTime }) => visitTime >= startTime && visitTime < endTime,
  );
  return [...new Set(visits.map(({ url }) => url))].slice(0, maxResults).map((url) => ({
    url,
    title: `Notes on ${new URL(url).pathname.slice(1)}`,
    lastVisitTime: state.history.findLast((visit) => visit.url === url).visitTime,
  }));
}

export const fakeBrowser = {
  runtime: {
    getURL: (path) => ORIGIN + path,
    getPlatformInfo: noop,
    sendMessage: (message) => sendAs(ORIGIN, message),
  },
  history: {
    search: searchHistory,
    getVisits: async ({ url }) => state.history.filter((visit) => visit.url === url),
  },
  storage: {
    session: {
      get: async (key) =>
        key in state.session ? { [key]: structuredClone(state.session[key]) } : {},
      set: async (values) => void Object.assign(state.session, structuredClone(values)),
      async remove(keys) {
        for (const key of [keys].flat()) delete state.session[key];
      },
    },
  },
  cookies: { getAll: async () => state.cookies },
  alarms: { create: noop, get: noop },
  action: { setBadgeText: noop, setBadgeBackgroundColor: noop, setTitle: noop },
  permissions: { contains: async () => true },
  tabs: { get: noop, sendMessage: noop },
};
