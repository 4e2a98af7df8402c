// Sample sites for the demo and the browser tests. All sites, people and posts are fictional.
import { forumPages } from "./bakers-forum.ts";
import { encyclopediaPages } from "./encyclopedia.ts";
import { gazettePages } from "./gazette.ts";
import { loafPages } from "./loaf.ts";
import type { SamplePage } from "./page.ts";
import { querynotesPages } from "./querynotes.ts";
import { slowrailPages } from "./slowrail.ts";
import { warmhousePages } from "./warmhouse.ts";

export { FRONT_PAGE_URL, frontPage } from "./gazette-front.ts";
export { type SamplePage, THEMES, type Theme } from "./page.ts";

/** Every page but the front page. Each uses its own theme's word and no other theme's. */
export const samplePages: SamplePage[] = [
  ...loafPages,
  ...forumPages,
  ...querynotesPages,
  ...warmhousePages,
  ...slowrailPages,
  ...encyclopediaPages,
  ...gazettePages,
];
