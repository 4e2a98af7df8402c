// A page that changes under one address. Tests rely on "regatta" occurring only in edition 0 and
// "observatory" only in edition 1, and on the two editions having one story in common.
import { gazette, gazetteArticles, gazetteSidebar } from "./gazette.ts";
import { escapeHtml, type Link, layout, link, slug } from "./page.ts";

export const FRONT_PAGE_URL = `${gazette.origin}/`;

type Story = Link & { teaser: string };

/** A story with no page behind its link. */
function story(title: string, teaser: string): Story {
  return { path: `/news/${slug(title)}`, title, teaser };
}

const editions: [Story[], Story[]] = [
  [
    story(
      "Record entry for the harbour regatta",
      "Ninety crews have signed up for Saturday's regatta. Racing begins at high water.",
    ),
    ...gazetteArticles,
    story(
      "Swing bridge to close for repairs",
      "Drivers face a four-mile diversion while the bearings are replaced.",
    ),
    story(
      "Market traders win a rent freeze",
      "Pitch fees will stay as they are until April, councillors agreed on Monday.",
    ),
    story(
      "Cricketers saved by the last pair",
      "A stubborn stand of forty earned the second eleven an unlikely draw.",
    ),
    story(
      "Allotment waiting list halved",
      "Splitting overgrown plots has made room for thirty new gardeners.",
    ),
    story(
      "Cinema organ plays again",
      "Volunteers spent six years cleaning its pipes. A silent comedy opens the season.",
    ),
    story(
      "Late bus to the hospital reprieved",
      "The evening service will run for another year after a petition from nurses.",
    ),
  ],
  [
    story(
      "Hilltop observatory opens its dome",
      "The restored observatory welcomes the public on Friday. Bring a warm coat.",
    ),
    ...gazetteArticles.slice(0, 1),
    story(
      "Lifeboat crew rescues stranded bullock",
      "The animal was walked ashore from a sandbank and is said to be unrepentant.",
    ),
    story(
      "Roman coins found under car park",
      "Archaeologists have three weeks to dig before resurfacing resumes.",
    ),
    story(
      "Lido extends its summer hours",
      "Swimmers can stay until dusk now that four more lifeguards have qualified.",
    ),
    story(
      "Dental surgery takes new patients",
      "A queue had formed along Chapel Lane by seven in the morning.",
    ),
    story(
      "Chess club crowns youngest champion",
      "The eleven-year-old winner beat her own coach in the final round.",
    ),
    story(
      "Orchard expects a bumper plum crop",
      "Growers are propping up branches and appealing for pickers.",
    ),
    story(
      "Town clock loses nine minutes",
      "Nesting jackdaws are blamed. The mechanism will be left alone until they fledge.",
    ),
    story(
      "Skate park plans go on show",
      "Teenagers helped to draw the design, which can be seen at the leisure centre.",
    ),
    story(
      "Postman retires after 60,000 miles",
      "Villagers lined his final round with bunting, and several dogs came to see him off.",
    ),
    story(
      "Beekeepers called to bandstand swarm",
      "Sunday's brass concert started an hour late, with nobody stung.",
    ),
  ],
];

function card(each: Story): string {
  return `<article class="story"><h2>${link(each)}</h2><p>${escapeHtml(each.teaser)}</p></article>`;
}

export function frontPage(revision: 0 | 1): string {
  const title = "Today's news";
  const cards = editions[revision].map(card).join("\n");
  const main = `<h1>${title}</h1><div class="stories">${cards}</div>`;
  return layout(gazette, { title, main, aside: gazetteSidebar });
}
