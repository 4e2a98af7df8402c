// Reference entries, unsigned and undated.
import { article, type Draft, linkList, publish, type Site, sections, type Theme } from "./page.ts";

const site: Site = {
  name: "The Pocket Encyclopedia",
  origin: "https://encyclopedia.example",
  nav: sections("Contents", "Recent changes", "Help"),
  footer: "Entries are written and revised by their readers.",
  css: `
body { --accent: #2b55a8; font-family: Helvetica, Arial, sans-serif }
body > header, body > footer { background: #f5f6f7 } aside { order: -1; flex-basis: 10rem }
h1, h2 { font-family: Georgia, serif; font-weight: 400; border-bottom: 1px solid #bbb }`,
};

const entries: (Omit<Draft, "authors"> & { theme: Theme })[] = [
  {
    path: "/wiki/Eurasian_otter",
    title: "Eurasian otter",
    theme: "otter",
    text: `
The Eurasian otter (Lutra lutra) is a fish-eating member of the weasel family, found from Ireland to
eastern Asia and in parts of North Africa. An adult is a little over a metre long, including the
thick, tapering tail. It has brown fur, a pale throat and webbed feet.

## Habitat and diet

The otter lives wherever there is clean water, cover and enough to eat: on rivers, lakes, marshes
and rocky coasts. It takes whichever fish are easiest to catch, especially eels and other slow
species, and turns to frogs in spring. Stiff whiskers let it follow prey in water too muddy for
sight.

## Behaviour

Adults live mostly alone. The territory of a male otter may take in twenty kilometres of river or
more, overlapping those of several females, and is marked with droppings known as spraint. Inland
animals are chiefly nocturnal and spend the day in a holt or among reeds.

## Young

A female usually bears two or three cubs, which she rears without help. They begin to swim at about
three months, often reluctantly, and a young otter remains with its mother for around a year before
leaving to find a river of its own.`,
  },
  {
    path: "/wiki/Sea_otter",
    title: "Sea otter",
    theme: "otter",
    text: `
The sea otter (Enhydra lutris) lives in the coastal waters of the North Pacific, from northern Japan
through Alaska to California. It is the heaviest of the weasel family and can feed, sleep and give
birth without coming ashore.

## Keeping warm

Unlike a seal, the sea otter has no blubber. It depends on the densest fur of any animal, which
traps a layer of air against the skin and must be groomed for hours each day. It also eats about a
quarter of its own weight daily. Oil spills are especially deadly because they mat the coat and let
the water in.

## Feeding

The diet consists of sea urchins, crabs, clams and snails gathered from the bottom. Floating on its
back, an otter may lay a stone on its chest and hammer shellfish against it. Resting animals gather
in groups called rafts, and often wrap themselves in kelp so as not to drift.

## History

The fur trade reduced the species to perhaps two thousand animals before a treaty protected it in
1911. The sea otter has since regained much of its range, and in many places the kelp forest has
recovered with it.`,
  },
  {
    path: "/wiki/Holt",
    title: "Holt (otter den)",
    theme: "otter",
    text: `
A holt is the covered den of an otter. Along a river it is commonly a hollow among the roots of an
old ash, oak or sycamore, though gaps between boulders, rabbit burrows and disused drains also
serve. Some have an entrance under water. A resting place in the open, such as a flattened bed of
reeds, is called a couch.

## Use

One otter may have dozens of shelters across its territory, and sleeps in whichever is nearest at
dawn. The holt chosen for giving birth is different. It tends to lie above flood level, sometimes
well up a side stream, and the mother leaves little spraint nearby that might betray her cubs.

On the coast of Shetland, holts are often dug in peat close to fresh water, in which the otter
rinses the salt from its fur.

## Artificial holts

Where a river has lost its trees, conservation groups build substitutes from logs and brushwood,
with a dry chamber and two ways out. Quiet matters more than craftsmanship, and a site away from
dogs is the most likely to be adopted. In Britain it is an offence to damage a holt or to disturb an
otter inside one.`,
  },
  {
    path: "/wiki/Spraint",
    title: "Spraint",
    theme: "otter",
    text: `
Spraint is the dung of an otter. It is dark and tarry when fresh, fades to a crumbly grey, and is
full of fish bones and scales. Its smell is surprisingly mild and has been compared to cut hay or
jasmine tea. The droppings of the mink, with which it is sometimes confused, smell foul.

## Purpose

An otter leaves spraint in small amounts at conspicuous places, where the scent tells others who is
using that part of the territory. Favoured sites include:

- boulders standing out of the river;
- ledges under bridges;
- the meeting point of two streams;
- the path to a holt.

## Use in surveys

Because the otter itself is so seldom seen, surveys rely on its signs. The usual method is to search
six hundred metres of bank for spraint and for five-toed tracks in the mud. A find proves that an
otter has passed, but the quantity is a poor guide to numbers, and one flood can wash a river clean.

Washed and sorted under a lens, the bones reveal a diet of eels, bullheads, trout and frogs. DNA
from a fresh sample can go further and identify the individual otter that left it.`,
  },
  {
    path: "/wiki/Kelp_forest",
    title: "Kelp forest",
    theme: "otter",
    text: `
A kelp forest is a dense stand of large brown seaweeds growing on rock in cool, shallow seas. It
shelters young fish, softens waves and feeds a great variety of animals. In the North Pacific its
fortunes are closely tied to those of the sea otter.

## Urchins and otters

Sea urchins graze on kelp. Where nothing checks them, they chew through the stalks and leave bare
rock known as an urchin barren. In the 1970s, ecologists comparing islands in the Aleutians found
thick kelp where the sea otter had survived the fur trade, and barrens where it had not. The otter
became a standard example of a keystone species, one whose effect is out of proportion to its
numbers.

The relationship has limits. An otter will often ignore the starved urchins of an established
barren, which contain little food, and warm water can kill kelp regardless of grazing.

## In the Atlantic

The kelp beds of Scotland and Norway are lower and darker than the giant forests of California. They
are hunted by the Eurasian otter, which dives for small fish and crabs and brings larger catches
ashore. At low tide a heron may be seen fishing the same weed from above.`,
  },
  {
    path: "/wiki/Grey_heron",
    title: "Grey heron",
    theme: "otter",
    text: `
The grey heron (Ardea cinerea) is a wading bird of Europe, Asia and Africa, standing nearly a metre
tall. It flies with slow beats and its neck drawn in, and nests in treetop colonies that may be used
for generations. Along much of its range it shares the river with the otter.

## Feeding

A heron hunts by waiting in the shallows and striking with its bill. It takes fish, eels, frogs,
voles and ducklings. The diet overlaps with that of the otter, but the bird is limited to water it
can stand in, while the otter pursues its prey through deep pools and under banks.

## Telling the signs apart

Owners of raided ponds often wish to know which visitor to blame.

- A heron swallows fish whole, whereas an otter leaves large ones partly eaten on the bank.
- Heron tracks show three long toes in front and one behind; otter tracks are rounded, with five.
- A heron leaves white splashes and pellets of fur instead of spraint.

Hard winters kill many herons by freezing their feeding grounds, but numbers usually recover within
a few years. Like the otter, the species has benefited from cleaner rivers and from legal
protection.`,
  },
  {
    path: "/wiki/Otter_conservation",
    title: "Otter conservation in Britain",
    theme: "otter",
    text: `
The otter vanished from most of lowland England between the late 1950s and the 1970s. Its return is
among the best documented recoveries of any British mammal.

## Decline

The main cause was a group of pesticides, notably dieldrin, used in sheep dips and seed dressings.
They washed into rivers, built up in eels and other fish, and reached harmful levels in the animals
that ate them. Drainage schemes meanwhile stripped the banks of the trees in which an otter makes
its holt. The first national survey of England, in the late 1970s, found spraint or tracks at only
about six per cent of sites.

## Recovery

The chemicals were withdrawn in stages, and the otter gained legal protection in England and Wales
in 1978. Some captive-bred animals were released, but most of the spread was natural, river by river
from Wales and the south-west. By 2011 the otter had been recorded again in every English county.

## Present threats

Roads are now a leading recorded cause of death. When a river in flood fills the arch of a bridge,
an otter climbs out and crosses the carriageway, and a female killed in this way may leave dependent
cubs. A dry ledge under the bridge is a cheap remedy.`,
  },
  {
    path: "/wiki/Azulejo",
    title: "Azulejo",
    theme: "Lisbon",
    text: `
An azulejo is a glazed ceramic tile of the kind used on walls in Portugal and Spain. The name comes
from Arabic and is usually explained as meaning a small polished stone. Azulejos are particularly
associated with Lisbon, where they cover churches, houses, fountains and stations.

## History

Around 1500, King Manuel I ordered geometric tiles from Seville for his palace at Sintra. Within
decades, workshops in Lisbon were painting directly on a white tin glaze, which allowed pictures to
run across many tiles. Blue and white became the fashion in the late seventeenth century, under the
influence of Chinese porcelain and Dutch imports.

After the earthquake of 1755, the rebuilding of Lisbon called for simple patterns that could be made
quickly. Tiled façades spread in the following century, and many survive in Alfama and Graça.

## Collections

The national tile museum was established in the former convent of Madre de Deus, in eastern Lisbon.
Its best-known work is a panorama some twenty-three metres long, showing Lisbon from the Tagus about
fifty years before the earthquake. Since many of the buildings in it were destroyed, historians
value the panel as a record as well as a work of art.`,
  },
];

// Not a list of other entries, which would put one theme's word on another's page.
const tools = linkList(
  sections("Random entry", "What links here", "Page history", "Cite this page"),
);

export const encyclopediaPages = entries.map((entry) => {
  const draft = { ...entry, authors: [] };
  return publish(
    site,
    { ...draft, kind: "article" },
    {
      main: article(draft),
      aside: `<h3>Tools</h3>${tools}`,
    },
  );
});
