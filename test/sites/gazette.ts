// A local newspaper with one article on each theme. Its metadata is in JSON-LD.
import {
  article,
  articleJsonLd,
  byline,
  type Draft,
  linkList,
  publish,
  type Site,
  sections,
  type Theme,
} from "./page.ts";

export const gazette: Site = {
  name: "The Wendlemouth Gazette",
  origin: "https://gazette.example",
  nav: sections("News", "Business", "Environment", "Travel", "Sport"),
  footer: "© 2026 The Wendlemouth Gazette, 4 Quay Street, Wendlemouth.",
  css: `
body { --accent: #1a1a1a; font-family: "Times New Roman", serif; font-size: 1.1rem }
body > header { text-align: center; border-bottom: 4px double #222 } .brand { font-size: 2.6rem }
aside { border-left: 1px solid #ccc; padding-left: 1.2rem; flex-basis: 11rem }
.stories { display: grid; grid-template-columns: 1fr 1fr; gap: 0 2rem }
.story { border-top: 1px solid #ccc } .story h2 { font-size: 1.25rem }`,
};

const services = sections("Letters", "Tide tables", "Public notices", "Crossword");
export const gazetteSidebar = `<h3>Every day</h3>${linkList(services)}`;

export const gazetteArticles: (Draft & { theme: Theme; teaser: string })[] = [
  {
    path: "/news/otter-returns",
    title: "Otter cubs filmed on the Wendle after forty years",
    teaser: "A camera below the old mill has caught a mother and two young.",
    theme: "otter",
    authors: ["Greta Emberwick"],
    published: "2026-06-15",
    text: `
An otter has raised cubs on the River Wendle for the first time in forty years. A camera strapped to
an alder below the old mill recorded a mother and two young shortly before dawn last Tuesday,
watched from the shallows by an unimpressed heron.

Volunteers had suspected as much since February, when they found spraint under the railway bridge
and small tracks beside larger ones. "We had four hundred clips of rats," said Nell Sedgewhistle,
who leads the river survey. "Then an otter walked up and sniffed the lens."

## Cleaner water

The group credits improvements at the sewage works and the removal of a weir, which has let eels and
trout move upstream. An otter eats about a kilogram of fish a day, so a breeding female is good
evidence that the river is well stocked.

The location of the holt is being kept secret. Walkers are asked to keep dogs on a lead along the
towpath until autumn, and the council has agreed to fit a ledge beneath the bypass, where a male
otter was run over last winter. Anyone hoping to see an otter is advised to come early, stand
downwind and expect to see the heron.`,
  },
  {
    path: "/news/school-sourdough",
    title: "School kitchen turns to sourdough",
    teaser: "Pupils feed the starter before registration, and the crusts are coming back eaten.",
    theme: "sourdough",
    authors: ["Tobias Crumbwell"],
    published: "2026-06-12",
    text: `
The most closely watched pupil at Quay Street Primary lives in a bucket. Gerald, a sourdough starter
begun as a science lesson in January, now raises all the bread served at lunch, and has a rota of
nine-year-olds to feed him before registration.

The school's cook, Bram Ladlewick, mixes the dough after the washing-up and leaves it in the fridge
overnight. "Sourdough suits a school day," he said. "It does its work while we are all at home." He
bakes twenty tin loaves each morning from white flour and a little rye, milled six miles away.

## Sums you can eat

Teachers have been quick to borrow the bucket. Year Five has drawn graphs of fermentation at
different temperatures, and Year Six learned percentages by working out hydration, with one
memorable error that had to be poured away.

The first sourdough was judged too chewy by the school council, so the recipe now has a softer crust
and a closer crumb. Waste has since fallen by a third. Parents can buy a sourdough loaf at the gate
on Fridays, and may take home a jar of starter for nothing. Gerald will spend the summer holidays
with the deputy head.`,
  },
  {
    path: "/business/library-database",
    title: "County libraries move their catalogue to PostgreSQL",
    teaser: "Searches that took eight seconds now take less than one, after a shaky first morning.",
    theme: "PostgreSQL",
    authors: ["Anselm Rowlock"],
    published: "2026-06-10",
    text: `
The county's fourteen libraries have moved their catalogue to PostgreSQL, the open-source database,
ending a licence that cost £48,000 a year. Two million records were copied over the bank holiday
weekend, including one fine outstanding since 1994.

The first morning did not go smoothly. Searches crawled and queues formed at the desks until staff
realised that PostgreSQL had not yet gathered statistics on the new tables. "The query planner was
guessing, and it guessed wrong," said systems librarian Dot Shelfmark. "One command fixed it. Then
we added an index on titles, and eight seconds became less than one."

## A spare in the basement

A second PostgreSQL server at County Hall is kept up to date by replication, ready to take over if
the first fails. The team rehearsed a failover twice before the move, and restores a backup every
month to prove that it can.

About half of the saving will pay for support and training, with the rest going to the book fund.
Two neighbouring councils have asked to see the figures. Ms Shelfmark said that readers need know
nothing about PostgreSQL at all: "If we have done it properly, they will just think the computer is
in a better mood."`,
  },
  {
    path: "/news/almshouse-heating",
    title: "Almshouses pass their first winter with a heat pump",
    teaser: "Residents of the Victorian terrace report warmer rooms and slightly smaller bills.",
    theme: "heat pump",
    authors: ["Greta Emberwick"],
    published: "2026-06-08",
    text: `
Residents of the Ropewalk almshouses have given a cautious blessing to the heat pump that replaced
their oil boiler last autumn. Figures published by the trustees show that heating the eight
Victorian cottages cost twelve per cent less than in the previous winter, despite a colder January.

The scheme had its doubters. The walls are solid brick and the frontage is listed, so new insulation
was confined to the lofts and floors. Engineers replaced nineteen radiators with deeper ones, which
allows the heat pump to run at a flow temperature of 45°C on the coldest days.

## Lukewarm at first

"I rang up to say it was broken, because I could keep my hand on the radiator," said Wilf Hawserby,
84. "Then I noticed I had taken my cardigan off." He added that the heat pump, which stands behind
the old wash house, makes less noise than his neighbour's television.

Part of the saving comes from a tariff with cheap hours overnight, when the hot water cylinder is
warmed. The trustees will show visitors round on the first Saturday in July, and the installer will
be there to answer questions from anyone considering a heat pump for an older house.`,
  },
  {
    path: "/travel/choir-by-rail",
    title: "Town choir reaches Lisbon by rail",
    teaser: "Thirty-one singers, eight trains and one mislaid tenor.",
    theme: "Lisbon",
    authors: ["Marta Quillfeather"],
    published: "2026-06-05",
    text: `
Wendlemouth Community Choir has arrived in Lisbon after three days and eight trains, having voted
last year to stop flying to festivals. All thirty-one singers are accounted for, although one tenor
travelled from Badajoz separately after going to look for a sandwich.

The party took the night train south from Paris and crossed Spain by day, rehearsing in the buffet
car by request. "It cost more than the plane and I would do it again tomorrow," said the conductor,
Cecily Descant. "By the time we saw the Tagus, the basses finally knew their part."

## Sea shanties in Alfama

The choir gives two concerts in Lisbon this weekend. The first is in a church in Alfama, lined from
floor to ceiling with azulejos, where it will share the programme with a fado singer. The second is
in the open air at a miradouro, and has been timed to fit between one tram and the next.

Members are staying with families from a Lisbon choral society, who have promised them grilled
sardines and a day in Sintra. The hosts will pay a return visit next spring. Readers with a spare
bed for a singer from Lisbon are asked to leave their names at the town hall.`,
  },
];

export const gazettePages = gazetteArticles.map((draft) =>
  publish(
    gazette,
    { ...draft, kind: "article" },
    {
      head: articleJsonLd("NewsArticle", draft),
      main: article(draft, byline(draft)),
      aside: gazetteSidebar,
    },
  ),
);
