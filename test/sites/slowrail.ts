// A travel magazine. Author and date appear only in the visible byline.
import { article, byline, type Draft, publish, related, type Site, sections } from "./page.ts";

const site: Site = {
  name: "Slow Rail",
  origin: "https://slowrail.example",
  nav: sections("Journeys", "Cities", "Food", "Subscribe"),
  footer: "© 2026 Slow Rail, the magazine for people who like the window seat.",
  css: `
body { --accent: #0d6b68; font-family: Palatino, Georgia, serif; font-size: 1.1rem }
body > header { background: #f7d453; text-transform: uppercase; letter-spacing: .1em }
h1 { font-size: 2.6rem; font-weight: 400 } h2 { font-style: italic; font-weight: 400 }
body > footer { border-top: 4px solid #f7d453 }`,
};

const drafts: Draft[] = [
  {
    path: "/stories/tram-28",
    title: "Across Lisbon on the number 28 tram",
    authors: ["Inês Carrilonge"],
    published: "2026-02-05",
    text: `
At seven in the morning the most famous tram in Lisbon still belongs to people going to work. A
woman boards with a tray of eggs. The driver rings the bell at a parked van, waits, and rings again
with more feeling. By ten the queue at Martim Moniz will stretch along the square, but for now there
is a seat by an open window.

## Why the cars are so small

Lisbon kept its little yellow trams because nothing longer could manage the corners. The line climbs
to Graça, then drops along the edge of Alfama through streets where pedestrians step into doorways
to let it by. Keep your elbows in. For a moment at Portas do Sol the houses part and the whole Tagus
appears.

## Where to get off

- Graça, for coffee at a miradouro under the pines.
- The cathedral, for the lanes of Alfama.
- Estrela, for the basilica and the shadiest garden on the route.

Load a travel card before you board, since paying the driver costs more, and give up your seat to
anyone with shopping. The tram is the postcard of Lisbon, but on the steep side of Lisbon it is also
the only easy way home.`,
  },
  {
    path: "/stories/alfama",
    title: "Getting lost in Alfama, the oldest part of Lisbon",
    authors: ["Inês Carrilonge"],
    published: "2026-02-26",
    text: `
The earthquake of 1755 wrecked the centre of Lisbon, which was rebuilt with a ruler. Alfama, on its
rock below the castle, came off more lightly and kept the tangle it had known under Moorish rule.
Maps are of little use here. A street may turn out to be a staircase, and the staircase somebody's
kitchen garden.

## Start at the top

Take the tram up to the miradouro of Santa Luzia, where azulejos line the terrace and the roofs
tumble towards the Tagus. Then walk downhill by whichever alley looks best. You will pass caged
birds, drying sheets and a small tiled saint above a door. So long as you keep descending, Lisbon
will deliver you to the waterfront.

## After dark

In June the quarter hangs out paper garlands for Saint Anthony and half of Lisbon comes to eat
grilled sardines. For the rest of the year the evenings belong to fado, which leaks from dining
rooms hardly larger than the tram you came on.

Holiday flats have thinned the old neighbourhood, and those who remain sleep a few feet from the
pavement. Buy your fruit at the corner shop and lower your voice: Alfama is one of the places where
Lisbon still lives.`,
  },
  {
    path: "/stories/night-train",
    title: "To Lisbon without the night train",
    authors: ["Marta Quillfeather"],
    published: "2026-03-19",
    text: `
There used to be a perfect way to arrive in Lisbon. You boarded the night train in Madrid, fell
asleep somewhere beyond Ávila and raised the blind on the Tagus. The Lusitânia stopped running in
March 2020, along with the Sud Express from the French border, and travellers have been asking for a
sleeper ever since.

## The long way by day

I made the journey in daylight instead, with changes at Badajoz and Entroncamento. It took most of a
day and I would not give back an hour. Storks stood on the pylons. A single railcar carried us over
the frontier and through miles of cork oaks, past stations whose azulejos were better kept than
their timetables.

Bring lunch, allow slack for the connections, and remember that Lisbon is an hour behind Madrid.

## Arriving

Many passengers get out at Oriente, under its white steel trees. Stay aboard if your train continues
to Santa Apolónia, the oldest terminus in Lisbon, where you can walk from the platform straight into
Alfama. I got there at dusk, just as the lamps came on. The night train gave you Lisbon with
breakfast, and I miss it; the day train gives you Lisbon with dinner.`,
  },
  {
    path: "/stories/sintra",
    title: "Sintra, forty minutes from Lisbon",
    authors: ["Inês Carrilonge"],
    published: "2026-04-09",
    text: `
When summer made Lisbon unbearable, the court went to Sintra, where the hills comb mist out of the
Atlantic wind. You can follow from Rossio station on an ordinary suburban train. Take a jumper,
however blue the sky over Lisbon, and take the earliest departure you can face.

## One palace is enough

Visitors who try for four see mostly the inside of a bus. Choose according to temperament:

- Pena Palace, red and yellow on its summit, for sheer theatre. Book a time ahead.
- The National Palace, under two enormous kitchen chimneys, for some of the oldest azulejos in
  Portugal.
- Monserrate, farther out, for tree ferns and a little peace.

## Walk the rest

A footpath climbs from the town through mossy boulders to the Moorish castle. It takes about an
hour, and on a clear day the walls look out over the ocean and back towards Lisbon. In the warmer
months an old tram also rattles from Sintra down to the beach at Praia das Maçãs.

Before leaving, buy a paper roll of queijadas, the small cheese and cinnamon pastries of the town.
They are meant as presents for friends in Lisbon, and seldom get as far as the tunnel into Rossio.`,
  },
  {
    path: "/stories/azulejos",
    title: "Reading the tiled walls of Lisbon",
    authors: ["Marta Quillfeather"],
    published: "2026-04-30",
    text: `
After rain, Lisbon shines like washed crockery. Whole streets are faced with azulejos, the glazed
tiles that keep out the damp, throw back the sun and save a landlord from ever repainting. Once you
have learned to date them, a walk to the shops becomes a history lesson.

## Three things to look for

Large blue and white scenes, full of saints and hunting parties, generally belong to the early
eighteenth century. Look for them indoors, as in the cloisters of São Vicente de Fora above Alfama.
Small panels of a protecting saint multiplied over doorways after the earthquake. Repeating patterns
that cover an entire façade came later, when factories could supply Lisbon by the cartload.

## Underground

The cheapest gallery in Lisbon is the metro. Maria Keil designed abstract walls for its first
stations in the 1950s, and artists have been adding to the collection since. One ticket buys an
afternoon of them, with a seat between rooms.

You will see old azulejos stacked at the flea market, and bare patches on houses along the tram
line. The two sights are sometimes connected. Buy new tiles from a working studio instead, and leave
the walls of Lisbon where the next traveller can read them.`,
  },
  {
    path: "/stories/fado",
    title: "An evening of fado in Lisbon",
    authors: ["Inês Carrilonge"],
    published: "2026-05-21",
    text: `
The lights go down, the waiter stops with a plate in each hand, and the woman who took your coat
turns out to be the singer. Fado grew up in the taverns of nineteenth-century Lisbon, among sailors
and market sellers, and it is still at its best in a room with too few chairs.

## What you are hearing

Two players usually sit behind the voice. One keeps time on a classical guitar; the other answers
each line on the Portuguese guitar, pear-shaped and strung with twelve steel strings. The songs are
about absence, jealousy and very often Lisbon herself, addressed as a difficult old friend. Not all
are sad, and some are very cheeky.

## Choosing a room

The formal houses of Alfama offer professionals and a set dinner. The amateur nights of Graça and
Mouraria offer grilled sardines, a jug of wine and perhaps a taxi driver who will break your heart.
In either place, keep silent during a song. Lisbon forgives most things in a visitor, but not that.

Good fado runs late, and you may well miss the last tram. Walk up to the nearest miradouro instead,
and look at Lisbon with the tune still in your ears.`,
  },
  {
    path: "/stories/belem",
    title: "Along the Tagus from Lisbon to Belém",
    authors: ["Marta Quillfeather"],
    published: "2026-06-11",
    text: `
After three days of hills, your knees will ask for the flat part of Lisbon. It runs west from Cais
do Sodré along the Tagus, seven kilometres or so of quays, anglers and old warehouses, passing
beneath a red suspension bridge that hums like a hive. Walk out and save the tram for the return.

## Stone and custard

Belém was where the ships left Lisbon for India, and a tax on their spices helped to pay for the
Jerónimos monastery. Its cloister is carved with ropes, leaves and sea creatures. The same empire
carried millions of enslaved people across the Atlantic, a story on which the monuments have much
less to say.

A few doors away, a bakery lined with blue azulejos has sold custard tarts since 1837. Eat yours
warm, with cinnamon. Everyone in Lisbon knows of a better one somewhere else, and the argument is
part of the meal.

## The best view is a ferry

Back at Cais do Sodré, take the commuter ferry over to Cacilhas. The crossing lasts ten minutes and
shows you what no miradouro can: all of Lisbon at once, from the bridge to Alfama, turning pink as
the sun goes down the Tagus.`,
  },
];

export const slowrailPages = drafts.map((draft) =>
  publish(
    site,
    { ...draft, theme: "Lisbon", kind: "article" },
    {
      main: article(draft, byline(draft)),
      aside: `<h3>Also in this issue</h3>${related(drafts, draft)}`,
    },
  ),
);
