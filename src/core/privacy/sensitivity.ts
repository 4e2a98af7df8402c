/** Reasons not to save a page that come from the page itself. No rule overrides those of a form. */
export const SENSITIVITIES = ["private", "signed-in", "payment", "one-time-code"] as const;

export type Sensitivity = (typeof SENSITIVITIES)[number];

export const isFormSensitivity = (sensitivity: Sensitivity | undefined): boolean =>
  sensitivity === "payment" || sensitivity === "one-time-code";
