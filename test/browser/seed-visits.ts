// Gives Wordtide visits from long ago, through the content script of a page on the same site.

import { createCapture } from "../../tools/bench/fill-store.ts";
import { html } from "./fixture.ts";
import { paragraphs } from "./markup.ts";

export const daysAgo = (days) => Date.now() - days * 86_400_000;

export async function seedVisit(user, url, subject, time) {
  const { origin } = new URL(url);
  if (!user.driver.tab.url().startsWith(origin)) await user.read(`${origin}/blank`, html("", ""));
  const text = paragraphs([subject]).replace(/<.*?>/g, "");
  const payload = { capture: createCapture({ url, title: subject, text }), time, isUpdate: false };
  return user.asContentScript((message) => chrome.runtime.sendMessage(message), {
    name: "submit",
    payload,
  });
}
