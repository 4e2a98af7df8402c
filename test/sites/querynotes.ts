// Documentation with a table of contents at the side. Its metadata is in meta tags alone.
import { article, type Draft, linkList, publish, type Site, sections } from "./page.ts";

const site: Site = {
  name: "Query Notes",
  origin: "https://querynotes.example",
  nav: sections("Docs", "Glossary", "Changelog"),
  footer: "Query Notes is an independent handbook. Corrections are welcome.",
  css: `
body { --accent: #2a5db0; font-family: system-ui, sans-serif }
body > header { background: #16233a } body > header a { color: #fff }
aside { order: -1; border-right: 1px solid #dde; padding-right: 1rem }
pre { background: #f3f5f9; padding: 1rem; border-radius: 4px; overflow-x: auto }`,
};

const drafts: Draft[] = [
  {
    path: "/docs/query-planner",
    title: "How the PostgreSQL query planner chooses",
    authors: ["Priya Tuplewood"],
    published: "2026-01-19",
    text: `
SQL says which rows you want and leaves the route open. In PostgreSQL the query planner lists the
possible routes, gives each an estimated cost and runs the cheapest. When a query is slow, begin by
asking to see that choice.

    EXPLAIN (ANALYZE, BUFFERS)
    SELECT * FROM orders WHERE customer_id = 42;

## Reading the plan

PostgreSQL prints a tree in which rows flow from the innermost nodes outwards. Three ways of reading
a table come up again and again:

- A sequential scan reads every page, and wins when much of the table is wanted.
- An index scan fetches rows one by one, and wins when there are few.
- A bitmap scan gathers the locations first, then visits each page once.

## Estimates against facts

Compare the estimated rows with the actual rows at each node. If they differ a hundredfold, the
query planner was working from poor statistics, and a new index may not help. Refresh the statistics
before changing anything else.

With the ANALYZE option, PostgreSQL really executes the statement. To examine an update or a delete,
open a transaction and roll it back afterwards, so that PostgreSQL reports the timings and your data
stays as it was.`,
  },
  {
    path: "/docs/indexes",
    title: "Choosing a PostgreSQL index",
    authors: ["Priya Tuplewood"],
    published: "2026-02-02",
    text: `
An index buys faster reads with slower writes and more disk. PostgreSQL creates one for each primary
key and unique constraint, but none on the referencing side of a foreign key, which is the usual
place to find one missing.

## Which kind

- B-tree is the default, and serves equality, ranges and sorting.
- GIN suits values with many parts, such as arrays and JSON documents.
- BRIN is tiny, and works when rows lie on disk in roughly the order of the column.

## Cover only what you ask for

A partial index holds just the rows that match a condition. If the application only ever looks for
unshipped orders, PostgreSQL need not keep track of ten years of delivered ones.

    CREATE INDEX CONCURRENTLY orders_waiting
      ON orders (created_at) WHERE shipped_at IS NULL;

Building concurrently takes longer, but PostgreSQL goes on accepting writes meanwhile. A failed
build leaves an invalid index behind, which you should drop before trying again.

## Check that it is used

The query planner is free to ignore your work, and on a small table a sequential scan is often
quicker. PostgreSQL counts the scans of every index, so look at the figures after a month and
question any that still show zero.`,
  },
  {
    path: "/docs/statistics",
    title: "Table statistics in PostgreSQL",
    authors: ["Anselm Rowlock"],
    published: "2026-02-23",
    text: `
PostgreSQL cannot count the matching rows before deciding how to fetch them, so it keeps a sketch of
each column: the share of nulls, the number of distinct values, the commonest values and a histogram
of the rest. The query planner bases its row estimates on these statistics.

## Keeping them fresh

The sketch comes from a random sample taken by ANALYZE. Autovacuum takes a new one when about a
tenth of a table has changed. After a bulk load, run the command yourself, or PostgreSQL may plan
for a table that it still believes to be nearly empty.

## Columns that move together

By default PostgreSQL treats conditions as independent and multiplies their odds. That goes wrong
for a town and its postcode, where one all but settles the other. The estimate comes out far too
low, and the query planner picks a nested loop that runs for minutes. Extended statistics describe
the link:

    CREATE STATISTICS address_links (dependencies)
      ON town, postcode FROM addresses;
    ANALYZE addresses;

For a single skewed column, raise its statistics target instead. PostgreSQL then samples more rows
and remembers more values, which can turn a needless sequential scan into a quick visit to an
index.`,
  },
  {
    path: "/docs/vacuum",
    title: "Why PostgreSQL needs vacuum",
    authors: ["Priya Tuplewood"],
    published: "2026-03-09",
    text: `
An update in PostgreSQL does not overwrite a row. It writes a new version and leaves the old one for
any transaction that may still need to see it. Readers and writers keep out of each other's way, and
the price is a steady litter of dead rows.

## What vacuum does

Vacuum finds the versions that nobody can see any more, removes their index entries and marks the
space for reuse. It also freezes old rows, which protects PostgreSQL from running out of transaction
numbers. The file seldom shrinks; it simply stops growing.

    VACUUM (VERBOSE, ANALYZE) orders;

## When nothing gets removed

If the report shows many dead rows that cannot be removed yet, something is holding on to the past.
Look for:

- a connection left idle inside a transaction;
- a forgotten prepared transaction;
- a long query on a standby that sends feedback to the primary.

Left alone, any of these causes bloat throughout the database. VACUUM FULL will win the disk back,
but PostgreSQL locks the table against all use while rewriting it. On a busy PostgreSQL server it is
far better to let autovacuum run little and often.`,
  },
  {
    path: "/docs/autovacuum",
    title: "Tuning autovacuum for large tables",
    authors: [],
    text: `
PostgreSQL starts a vacuum by itself when the dead rows in a table pass a threshold, by default
fifty rows plus a fifth of the table. That is sensible for ten thousand rows. For a hundred million
it lets twenty million pile up first, and the bloat is noticed well before the cleaning begins.

## Start sooner

PostgreSQL lets each table have its own settings, so change the busy ones and leave the others
alone.

    ALTER TABLE events SET (
      autovacuum_vacuum_scale_factor = 0.01,
      autovacuum_analyze_scale_factor = 0.01
    );

The second setting keeps the statistics in step, which the query planner will appreciate.

## Work faster

Autovacuum pauses at intervals to leave the disks free for real work. Its budget is shared among the
workers, so adding workers without raising the cost limit only makes each of them slower. Extra
memory helps too, since PostgreSQL must pass over every index again whenever its list of dead rows
fills up.

## Watch the result

Chart the dead rows of your five largest tables. A healthy PostgreSQL database draws a sawtooth. A
line that only climbs points to an old transaction, and no amount of tuning will help until it
ends.`,
  },
  {
    path: "/docs/wal",
    title: "The PostgreSQL write-ahead log",
    authors: ["Anselm Rowlock"],
    published: "2026-04-06",
    text: `
Before PostgreSQL writes a changed page to disk, it records the change in the write-ahead log, or
WAL. A commit need only wait for that record to be flushed. The table files catch up later, and
after a crash PostgreSQL replays the log to finish whatever was left undone.

## Checkpoints

A checkpoint writes out the changed pages and marks the place where recovery would begin. Frequent
checkpoints shorten recovery but produce more WAL, because the first change to a page after each one
logs the whole page. If PostgreSQL warns that they come too often, give it more room:

    ALTER SYSTEM SET max_wal_size = '8GB';
    SELECT pg_reload_conf();

## One log, three uses

- Crash recovery reads it on the same machine.
- Replication streams it to a standby.
- An archive keeps it, so that a base backup can be rolled forward to any chosen moment.

When the WAL directory keeps growing, the cause is usually a failing archive command or an abandoned
replication slot. Fix the cause and let the next checkpoint tidy up. Never delete the files by hand:
PostgreSQL may need them to start, and a full disk is much easier to mend than a missing log.`,
  },
  {
    path: "/docs/replication",
    title: "Streaming replication in PostgreSQL",
    authors: ["Priya Tuplewood"],
    published: "2026-05-04",
    text: `
A standby is a second PostgreSQL server that never finishes recovering. It starts from a base backup
of the primary, receives WAL as it is written and replays it, answering read-only queries as it
goes. Both machines must run the same major version of PostgreSQL.

    pg_basebackup --host=primary --pgdata=standby \\
      --write-recovery-conf --create-slot --slot=standby_one

## Slots

A replication slot makes the primary keep its WAL until the standby has received it. That saves a
rebuild after a long outage, but a standby that never returns can fill the disk. Set a limit on how
much PostgreSQL will keep for a slot.

## Waiting or not waiting

Replication is asynchronous by default, so a failover may lose the last few commits. In synchronous
mode each transaction waits for the standby to confirm. That costs a network round trip, and commits
stall if no standby is there to answer.

## What it does not do

PostgreSQL will not decide for itself when to promote the standby, so plan the failover and rehearse
it. Nor is replication a backup. A table dropped by mistake disappears from both servers within the
second, and only a backup with its archived log will bring it back.`,
  },
];

function metaTags({ authors, published }: Draft): string {
  const tags = authors.map((name) => `<meta name="author" content="${name}">`);
  if (published) tags.push(`<meta property="article:published_time" content="${published}">`);
  return [`<meta property="og:site_name" content="${site.name}">`, ...tags].join("\n");
}

export const querynotesPages = drafts.map((draft) =>
  publish(
    site,
    { ...draft, theme: "PostgreSQL", kind: "documentation" },
    {
      head: metaTags(draft),
      main: article(draft),
      aside: `<nav class="toc" aria-label="Contents"><h3>Contents</h3>${linkList(drafts)}</nav>`,
    },
  ),
);
