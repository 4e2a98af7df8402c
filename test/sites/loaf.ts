// A baking blog. Its metadata is in JSON-LD.
import {
  article,
  articleJsonLd,
  byline,
  type Draft,
  publish,
  related,
  type Site,
  sections,
} from "./page.ts";

const site: Site = {
  name: "The Daily Loaf",
  origin: "https://loaf.example",
  nav: sections("Recipes", "Techniques", "Archive", "About"),
  footer: "© 2026 The Daily Loaf. Written at the kitchen table.",
  css: `
body { --accent: #9a4a17; font-family: Georgia, serif; background: #fffaf1 }
body > header { text-align: center; border-bottom: 2px dotted #dcc39c }`,
};

const drafts: Draft[] = [
  {
    path: "/2026/01/sourdough-starter",
    title: "A sourdough starter from scratch",
    authors: ["Tobias Crumbwell"],
    published: "2026-01-11",
    text: `
A sourdough starter is flour and water in which wild yeast and lactic acid bacteria have settled
down together. You need a jar, a set of scales and about a fortnight of mild curiosity. Wholemeal
rye flour gets things moving soonest, because the bran brings both microbes and food for them.

## The first two weeks

- On the first day, stir 50 grams of rye flour into 50 grams of lukewarm water and cover loosely.
- From the third day, keep a spoonful and feed it the same amounts every morning.
- Once it rises reliably, feed it twice a day or move it somewhere cooler.

Expect a burst of bubbles early on, followed by a sulk. That first show comes from bacteria that
fade as the jar turns acidic, and many a young sourdough culture is thrown away just before the
yeast takes over.

## When it is ready

Put a rubber band round the jar after feeding. When the starter doubles within eight hours, three
days running, it can lift a sourdough loaf. It should smell of yoghurt and apples. From then on it
can live in the fridge with a weekly feed, which is all that most sourdough bakers ever give it.`,
  },
  {
    path: "/2026/02/hydration",
    title: "What hydration does to sourdough",
    authors: ["Marta Quillfeather"],
    published: "2026-02-08",
    text: `
Hydration is the weight of water divided by the weight of flour. A sourdough made with 500 grams of
flour and 350 grams of water stands at 70 per cent, or a touch more once you count what the starter
brings. No other number says so much about how a dough will feel.

## Three loaves, one bag of flour

I baked the same sourdough three times last weekend and changed only the water.

- At 65 per cent the dough was easy to shape, and the crumb was even enough to hold honey.
- At 72 per cent it needed wet hands, and gave a lighter crumb under a thinner crust.
- At 80 per cent it spread on the bench, but the slices were glossy and full of holes.

## Let the flour decide

Strong bread flour forms more gluten and carries more water than plain flour. Wholemeal is thirstier
still. A hydration that suits one mill may make soup of another's flour, so hold back a little water
and add it after half an hour's rest.

Wet sourdough also moves faster through bulk fermentation and needs an extra fold or two. If you are
new to sourdough, stay near 68 per cent until shaping has become boring.`,
  },
  {
    path: "/2026/03/dutch-oven",
    title: "Why I bake sourdough in a Dutch oven",
    authors: ["Tobias Crumbwell"],
    published: "2026-03-15",
    text: `
A bakery fills its ovens with steam at the press of a button. A kitchen oven is built to let steam
out, which is why my early sourdough came out pale, tight and split along one side. The cure was a
second-hand Dutch oven with a chipped handle.

## What the lid is for

Under a heavy lid, the loaf bakes in its own moisture. The surface stays supple while the gas inside
expands, so the sourdough can swell before the crust sets. Bakers call that rise oven spring. Steam
also turns the starch on the outside to a gel, which later dries to a shine.

## The routine

Heat the empty Dutch oven at 240°C for forty minutes. Take the dough straight from the fridge, turn
it on to baking paper and score it with one long, shallow-angled cut. Bake for twenty minutes with
the lid on, then for about twenty-five without, until the crust is the colour of a conker.

Now comes the hard part. Sourdough goes on setting as it cools, and a knife put through it too soon
drags the crumb into paste. Give your sourdough two hours on a rack and listen to it crackle.`,
  },
  {
    path: "/2026/04/dark-rye",
    title: "A dark rye sourdough for the whole week",
    authors: ["Marta Quillfeather"],
    published: "2026-04-19",
    text: `
Rye asks you to forget most of what wheat has taught you. It forms little useful gluten, so there is
nothing to knead, and the dough handles like wet mortar. It also has a real need for sourdough: acid
slows the enzymes that would otherwise break down its starch in the oven and leave a sticky crumb.

## The night before

Mix 30 grams of starter with 200 grams each of wholemeal rye flour and water. By morning this
sourdough sponge should be domed, airy and sharp enough to make you blink.

## Baking day

Stir in 300 grams more flour, 230 grams of warm water, 10 grams of salt, a spoon of treacle and some
caraway. That comes to about 86 per cent hydration, which is ordinary for rye. Scrape it into a
buttered tin, smooth the top and dust it with flour. When cracks and pinholes appear, usually within
two hours, bake at 230°C for fifteen minutes and at 190°C for another forty-five.

Wrap the cooled loaf in a cloth and leave it until tomorrow. Rye sourdough is better on the third
day than the first, and no other sourdough I know gets on so well with cold butter and smoked
fish.`,
  },
];

export const loafPages = drafts.map((draft) =>
  publish(
    site,
    { ...draft, theme: "sourdough", kind: "article" },
    {
      head: articleJsonLd("BlogPosting", draft),
      main: article(draft, byline(draft)),
      aside: `<h3>More from the kitchen</h3>${related(drafts, draft)}`,
    },
  ),
);
