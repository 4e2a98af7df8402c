// A forum, with no metadata but what each post shows. Tests rely on "banneton" occurring in one
// reply here and nowhere else on any site.
import { escapeHtml, linkList, prose, publish, type Site, sections, time } from "./page.ts";

const site: Site = {
  name: "Bakers' Forum",
  origin: "https://bakers-forum.example",
  nav: sections("Latest", "Categories", "Members", "Guidelines"),
  footer: "Be kind, give weights in grams, and tell us how it turned out.",
  css: `
body { --accent: #1d5f8a; font-family: system-ui, sans-serif; background: #eef1f4 }
body > header { background: #fff; box-shadow: 0 1px 3px #0003 }
.post { background: #fff; border-radius: 6px; padding: .8rem 1.2rem; margin: .8rem 0 }
.username { font-weight: 600; margin-right: .6rem } time { color: #666; font-size: .85rem }`,
};

type Post = [user: string, postedAt: string, text: string];

interface Thread {
  path: string;
  title: string;
  pages: [opening: Post, ...replies: Post[]][];
}

const threads: Thread[] = [
  {
    path: "/t/sourdough-sticks-and-spreads",
    title: "My sourdough sticks and spreads flat",
    pages: [
      [
        [
          "floury_fern",
          "2026-02-14T09:12Z",
          `
Third flat sourdough in a row. I proof it overnight in a mixing bowl lined with a tea towel, it
welds itself to the cloth, and by the time I have peeled it off it is a puddle. The recipe is 78 per
cent hydration with supermarket flour. What am I doing wrong?`,
        ],
        [
          "oven_owl",
          "2026-02-14T09:40Z",
          `
That is a lot of water for a soft flour. Drop the hydration to 68 per cent and change nothing else.
My own sourdough improved overnight when I stopped copying people with stronger flour.`,
        ],
        [
          "caraway_kid",
          "2026-02-14T10:25Z",
          `
How long is your bulk fermentation? If it goes too far the gluten weakens, and the dough turns
sticky however carefully you shape it.`,
        ],
        [
          "floury_fern",
          "2026-02-14T11:03Z",
          `
About nine hours, next to the cooker. It has nearly tripled by then. I had assumed that more rise
meant better sourdough.`,
        ],
        [
          "second_rise",
          "2026-02-14T13:47Z",
          `
Stop when it has grown by half. Then treat yourself to a cane banneton and dust it with rice flour,
which does not turn to glue as wheat does. The basket dries the skin a little, so the dough drops
out cleanly and holds its shape.`,
        ],
        [
          "floury_fern",
          "2026-02-21T16:30Z",
          `
Less water, five hours, rice flour. It stood up in the Dutch oven and the crumb is lovely. First
sourdough I have dared to give to a neighbour. Thank you all!`,
        ],
      ],
    ],
  },
  {
    path: "/t/neglected-starter",
    title: "Can a neglected sourdough starter be saved?",
    pages: [
      [
        [
          "oven_owl",
          "2026-03-03T18:05Z",
          `
I have just found my spare sourdough starter behind the pickles, where it has been since November.
There is a finger of grey liquid on top and it smells like nail varnish. Is there any hope, or
should I hold a small funeral?`,
        ],
        [
          "second_rise",
          "2026-03-03T18:31Z",
          `
The liquid is only a sign of hunger. Look for fur, or for pink or orange streaks: any of those and
the whole jar goes in the bin. Otherwise a sourdough culture is very hard to kill.`,
        ],
        [
          "caraway_kid",
          "2026-03-03T19:14Z",
          `
Pour it off, take ten grams from the bottom and feed that with fifty each of rye flour and water in
a clean jar. Keep it warm and repeat daily. The wild yeast needs a few rounds to build up its
numbers, so do not judge it by the first.`,
        ],
        [
          "floury_fern",
          "2026-03-04T08:20Z",
          `
When it recovers, spread some thinly on baking paper and let it dry. I keep an envelope of sourdough
flakes in the cupboard as insurance, and they woke up happily after a year.`,
        ],
        [
          "oven_owl",
          "2026-03-07T12:02Z",
          `
No fur, no streaks. After four feeds of rye the starter doubled in six hours and smells of apples
again. The funeral is cancelled and there will be sourdough on Sunday.`,
        ],
      ],
    ],
  },
  {
    path: "/t/gummy-crumb",
    title: "Gummy crumb in winter sourdough",
    pages: [
      [
        [
          "floury_fern",
          "2026-01-24T08:15Z",
          `
Since the cold weather came, every sourdough I bake has a dense, gummy crumb with two or three huge
tunnels near the top. The flour, the starter and the timings are the same as in August, when it all
worked. The kitchen is at about 17°C.`,
        ],
        [
          "caraway_kid",
          "2026-01-24T08:44Z",
          `
Tunnels in a tight crumb nearly always mean too little bulk fermentation. Sourdough that takes five
hours in summer can easily want twelve in a room like that.`,
        ],
        [
          "oven_owl",
          "2026-01-24T09:02Z",
          `
Mix with warmer water and aim for a dough at 25°C. I stand the bowl in a picnic box beside a jar of
hot water, which keeps it cosy for most of the day.`,
        ],
        [
          "second_rise",
          "2026-01-24T09:26Z",
          `
Check the starter too. It is just as cold as the dough, so it may be nowhere near its peak when you
use it. A spoonful of rye in each feed perks up a slow sourdough culture.`,
        ],
        [
          "caraway_kid",
          "2026-01-24T09:51Z",
          `
And use a tub with straight sides. Nobody can judge volume in a round bowl. With sourdough the clock
is only a rumour, but a pen mark on the tub tells the truth.`,
        ],
      ],
      [
        [
          "floury_fern",
          "2026-01-24T21:10Z",
          `
Reporting back. I used warm water and the picnic box, and after seven hours the sourdough had risen
by half. It wobbles when I shake the tub and there are bubbles all down the sides, which I have not
seen since autumn. Do I bake tonight or wait?`,
        ],
        [
          "oven_owl",
          "2026-01-24T21:32Z",
          `
Shape it and put it in the fridge. Cold sourdough is easier to score and tastes better too. Give the
Dutch oven a proper preheat in the morning, and leave the lid on for twenty minutes so that the
steam can do its work.`,
        ],
        [
          "second_rise",
          "2026-01-24T22:05Z",
          `
Then keep the knife away from it until lunch. Even a perfect sourdough seems gummy if you cut it
warm, and you will not know whether the longer bulk fermentation helped.`,
        ],
        [
          "floury_fern",
          "2026-01-25T13:20Z",
          `
Solved! Good oven spring, a blistered crust and an even crumb with no tunnels at all. For anyone who
finds this later: my sourdough was simply cold, and I was following August's timetable in
January.`,
        ],
      ],
    ],
  },
];

function post([user, postedAt, text]: Post): string {
  return `<article class="post">
<div class="post-meta"><a class="username" href="/u/${user}">${user}</a> ${time(postedAt)}</div>
<div class="post-body">${prose(text)}</div>
</article>`;
}

function pagePath({ path }: Thread, index: number): string {
  return index === 0 ? path : `${path}?page=${index + 1}`;
}

function pager(thread: Thread, index: number): string {
  if (thread.pages.length === 1) return "";
  const step = (to: number, rel: string, label: string) =>
    thread.pages[to] ? `<a rel="${rel}" href="${pagePath(thread, to)}">${label}</a>` : "";
  return `<nav class="pagination">${step(index - 1, "prev", "Previous")}
Page ${index + 1} of ${thread.pages.length} ${step(index + 1, "next", "Next")}</nav>`;
}

// The continued thread's second page opens with the same poster on the same day as its first, so
// the page and the thread agree on author and date.
export const forumPages = threads.flatMap((thread) =>
  thread.pages.map((posts, index) => {
    const { title } = thread;
    const [user, postedAt] = posts[0];
    const path = pagePath(thread, index);
    const published = postedAt.slice(0, 10);
    return publish(
      site,
      { path, title, theme: "sourdough", kind: "forum", authors: [user], published },
      {
        main: `<h1>${escapeHtml(title)}</h1>${posts.map(post).join("\n")}${pager(thread, index)}`,
        aside: `<h3>Other threads</h3>${linkList(threads.filter((other) => other !== thread))}`,
      },
    );
  }),
);
