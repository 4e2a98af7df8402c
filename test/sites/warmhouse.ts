// An installer's site: guides with a visible byline, and a product and a service in JSON-LD.
import {
  article,
  byline,
  type Draft,
  jsonLd,
  publish,
  related,
  type Site,
  sections,
} from "./page.ts";

const site: Site = {
  name: "Warmhouse",
  origin: "https://warmhouse.example",
  nav: sections("Guides", "Shop", "Services", "Contact"),
  footer: "© 2026 Warmhouse Cooperative. All prices include VAT.",
  css: `
body { --accent: #b23c17; font-family: "Trebuchet MS", sans-serif }
body > header { display: flex; justify-content: space-between; align-items: center }
body > header, body > footer { background: #fdeee4 }
aside { align-self: start; background: #f6f6f2; padding: 0 1rem; border-radius: 8px }
.price { font-size: 1.6rem; font-weight: 700; margin-right: 1rem }
button { background: var(--accent); color: #fff; border: 0; padding: .6rem 1rem; font: inherit }`,
};

interface Entry extends Draft {
  offer?: { kind: "product" | "service"; pounds: number };
}

const drafts: Entry[] = [
  {
    path: "/guides/how-it-works",
    title: "How a heat pump warms a house",
    authors: ["Greta Emberwick"],
    published: "2026-01-07",
    text: `
A boiler makes heat by burning something. A heat pump collects heat that is already outside and
carries it indoors, much as a fridge carries it out of the milk. Even frosty air has plenty to give,
provided you offer it something colder.

## Round the loop

- Cold liquid refrigerant boils in the outdoor coil, taking warmth from the air.
- A compressor squeezes the vapour, which raises its temperature.
- The vapour condenses and hands its heat to the water in your radiators.
- A valve drops the pressure, and the refrigerant is cold again.

Most of the electricity goes to the compressor. Over a year, a well-fitted heat pump delivers three
to four units of heat for each unit it draws.

## The gap that matters

Efficiency depends on the distance between the outdoor air and the flow temperature, which is how
warm the water is when it sets off round the house. You cannot change the weather, but good
insulation and generous radiators let you use cooler water.

On damp winter mornings the heat pump will pause to melt the frost from its coil and may breathe out
a cloud of vapour. That is a healthy heat pump at work, though it has startled many a new owner.`,
  },
  {
    path: "/guides/radiators",
    title: "Will your radiators suit a heat pump?",
    authors: ["Greta Emberwick"],
    published: "2026-01-28",
    text: `
The output printed in a radiator catalogue assumes water fifty degrees warmer than the room. A heat
pump prefers about half that difference, and there the same panel gives roughly two fifths of its
rated heat. This sounds like bad news, but many radiators were too big to begin with, and many
houses have gained insulation since.

## Go room by room

Work out the heat loss of each room on a cold day, then compare it with what the radiator gives at
the flow temperature you want. A typical heat pump installation changes some radiators and keeps the
rest. Swapping a single panel for a double with fins can nearly double the output on the same
stretch of wall.

## Try it this winter

If you have a combi boiler, turn its heating flow temperature down to 45°C and leave it running
through a cold week. Rooms that stay comfortable are ready for a heat pump. Rooms that do not have
written your shopping list.

Expect the radiators to feel warm rather than scalding. A heat pump works for longer at a gentler
pace, so judge it by the thermometer on the wall and not by your hand on the metal.`,
  },
  {
    path: "/guides/flow-temperature",
    title: "Setting the flow temperature on a heat pump",
    authors: ["Greta Emberwick", "Anselm Rowlock"],
    published: "2026-02-18",
    text: `
Each degree taken off the flow temperature saves a heat pump something like two per cent of its
electricity. Installers tend to leave the setting high, because nobody telephones to complain of
being warm, so a patient fortnight of adjustment is usually well paid.

## Use the curve

Weather compensation lets the heat pump choose its own flow temperature: perhaps 45°C in a frost and
30°C on a mild afternoon. The aim is to replace heat at just the rate the house loses it.

- Open the valves on the radiators and set the thermostat a little above what you want.
- Lower the curve by one step, then wait a whole day.
- Repeat until the house is slightly cool, and go back one step.

If one room falls behind the others, balance the radiators before raising the curve. A single small
panel should not set the efficiency of the whole house.

## Leave it running

A heat pump recovers slowly from a cold night, so let the thermostat drop by only two or three
degrees. Hot water is a separate matter. The heat pump warms the cylinder on a schedule of its own,
and weather compensation has no effect on your shower.`,
  },
  {
    path: "/guides/insulation",
    title: "Insulation before a heat pump: what is worth doing",
    authors: ["Greta Emberwick"],
    published: "2026-03-11",
    text: `
It is often said that a heat pump cannot warm an old house. It can warm a stone barn, if it is big
enough. What insulation changes is the size of the machine, the size of the radiators and the size
of the bill.

## The cheap jobs first

- Top up loft insulation to about 270 millimetres, and remember the hatch.
- Stop draughts at floorboards, letterboxes and unused chimneys.
- Fill cavity walls where they are dry and in good repair.

Keep air bricks and extractor fans clear, since a house that cannot shed moisture soon grows mould.
Solid wall insulation and new windows cost far more, and are best done when the builders are coming
anyway. There is no need to put off a heat pump for them.

## Saving twice

Lower heat loss means that you need less heat. It also means that your existing radiators can supply
it at a lower flow temperature, so the heat pump makes each unit more cheaply.

Tell the person doing your survey about any work you have planned. A heat pump sized for the
draughty house will be too large for the snug one, and will spend every spring stopping and
starting.`,
  },
  {
    path: "/guides/tariffs",
    title: "Heat pump running costs and the right tariff",
    authors: ["Anselm Rowlock"],
    published: "2026-04-01",
    text: `
Whether a heat pump is cheaper to run than a boiler comes down to two numbers: its efficiency over
the year, and the price of electricity compared with gas.

## A worked example

Take a house that needs 10,000 kilowatt-hours of heat. With gas at 6p and a boiler that is 85 per
cent efficient, that costs about £706. A heat pump giving three and a half units for one, on a flat
tariff of 25p, costs about £714. So far it is a draw, although giving up gas altogether also ends
its standing charge.

## Move the load

A time-of-use tariff offers cheap hours in exchange for a dear spell around teatime. Bring your
average price down to 18p and the same heat pump costs about £514.

- Heat the hot water cylinder in the cheapest hours.
- Raise the thermostat by a degree before the peak, then let the house coast.
- Count the cooking and laundry too, since the tariff applies to everything.

Homes with good insulation coast longest. Do not overdo the cramming, though: forcing a day's warmth
into a few hours needs a high flow temperature, and the heat pump can lose in efficiency what the
tariff saved.`,
  },
  {
    path: "/shop/hearthling-6",
    title: "Hearthling 6 kW air source heat pump",
    authors: [],
    offer: { kind: "product", pounds: 3450 },
    text: `
The Hearthling 6 is a compact heat pump for terraces and small semi-detached homes with reasonable
insulation. The whole refrigerant circuit is sealed inside the outdoor unit, so only water pipes and
cables pass through your wall. Its compressor slows to a quarter of full output in mild weather,
which keeps the radiators evenly warm and the garden quiet.

## Specification

- Output: 6 kW at an outdoor temperature of minus 3°C.
- Seasonal efficiency: 3.9 at a flow temperature of 45°C.
- Refrigerant: R290 propane.
- Size: 110 by 45 by 85 centimetres, weighing 96 kilograms.

## In the box

The heat pump comes with rubber feet, two flexible hoses, an outdoor sensor and a wall controller.
Weather compensation is switched on from the start, and the timer can follow the cheap hours of your
tariff. A hot water cylinder is sold separately.

## Delivery and warranty

We deliver to the kerb within ten working days. The heat pump carries a seven-year warranty when it
is fitted by a qualified installer and serviced yearly. Please have a heat loss survey before
ordering, as a heat pump of the wrong size is an awkward thing to send back.`,
  },
  {
    path: "/services/home-survey",
    title: "Book a heat pump survey",
    authors: [],
    offer: { kind: "service", pounds: 180 },
    text: `
A good heat pump installation begins with a tape measure. One of our engineers spends about three
hours in your home and works out the heat loss of every room, so that the design rests on your house
and not on an average one.

## What we do on the day

- Measure walls, floors and windows, and look at the insulation in the loft.
- Record the size of your radiators and the pipes that feed them.
- Check the electricity supply and find room for a hot water cylinder.
- Agree a place for the heat pump, with free air around it and the neighbours in mind.

## What you receive

Within a week we send a report giving the size of heat pump you need, the lowest practical flow
temperature and any radiators worth changing. It includes running costs on both a flat and a
time-of-use tariff, and a fixed quotation. The report is yours to show to any installer.

## Booking

We visit on weekdays and Saturday mornings, anywhere within thirty miles of our workshop. Please
have a year of energy bills to hand. If you go on to order your heat pump from us, we take the
survey fee off the price.`,
  },
];

const OFFERS = {
  product: { type: "Product", action: "Add to basket" },
  service: { type: "Service", action: "Book a visit" },
};

function content(draft: Entry): { head?: string; main: string } {
  if (!draft.offer) return { main: article(draft, byline(draft)) };
  const { kind, pounds } = draft.offer;
  const { type, action } = OFFERS[kind];
  const offers = { "@type": "Offer", price: pounds, priceCurrency: "GBP" };
  const price = `<span class="price">£${pounds.toLocaleString("en-GB")}</span>`;
  return {
    head: jsonLd({ "@type": type, name: draft.title, offers }),
    main: article(draft, `<p>${price} <button type="button">${action}</button></p>`),
  };
}

export const warmhousePages = drafts.map((draft) =>
  publish(
    site,
    { ...draft, theme: "heat pump", kind: draft.offer?.kind ?? "article" },
    {
      ...content(draft),
      aside: `<h3>Read next</h3>${related(drafts, draft)}`,
    },
  ),
);
