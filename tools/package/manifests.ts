// One manifest runs in both browsers, but each store objects to the other's keys.

import manifest from "../../manifest.json" with { type: "json" };

// The key names an unpacked copy. A store gives its own.
const {
  key: _,
  minimum_chrome_version,
  browser_specific_settings,
  background: { service_worker, scripts },
  action: { default_area, ...action },
  ...shared
} = manifest;

export const MANIFESTS = {
  chrome: { ...shared, minimum_chrome_version, background: { service_worker }, action },
  firefox: {
    ...shared,
    browser_specific_settings,
    background: { scripts },
    action: { ...action, default_area },
    permissions: shared.permissions.filter((name) => name !== "favicon"),
  },
};
