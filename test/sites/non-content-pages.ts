// Pages with no text of their own, and pages that resemble them but must be read.

const NAV = `<header><nav><a href="/">Home</a> <a href="/news">News</a> <a href="/login">Sign in</a></nav></header>`;
const FOOTER = `<footer><a href="/about">About</a> <a href="/privacy">Privacy</a><p>© 2026 Example. All rights reserved.</p></footer>`;
const LOGIN = `<form><label>Email <input type="email"></label><label>Password <input type="password"></label><button>Sign in</button></form>`;

const page = (title, main, margin = "") =>
  `<!doctype html><title>${title}</title>${NAV}<main>${main}</main>${margin}${FOOTER}`;

const teasers = (count) =>
  Array.from(
    { length: count },
    (_, index) =>
      `<li class="hit"><h3><a href="/story/${index}">Otter story number ${index}</a></h3><p>Story ${index} tells how otters came back to the river after forty years, and what the anglers made of it.</p></li>`,
  ).join("");

const essay = (subject) =>
  ["puzzles", "annoys", "protects", "delays", "misleads"]
    .map(
      (verb, index) =>
        `<p>In case ${index + 1}, ${subject} ${verb} the visitor, who came for something else and has little patience to spare. Those who run a site can do a good deal about it, and the cost of doing so is small.</p>`,
    )
    .join("");

export const NON_CONTENT_PAGES = [
  ["sign-in", "/login", page("Sign in - Example", `<h1>Welcome back</h1>${LOGIN}`)],
  ["sign-in", "/door", page("Example", `${LOGIN}<a href="/reset">Forgot it?</a>`)],
  [
    "sign-in",
    "/start",
    page(
      "Log in",
      `<h1>Log in</h1><p>Enter your email address to continue.</p><input type="email"><button>Next</button>`,
    ),
  ],
  [
    "sign-in",
    "/konto",
    page("Anmelden", `<h1>Anmelden</h1><form>Kennwort <input type="password"></form>`),
  ],
  [
    "sign-in",
    "/kirjaudu",
    page("Tervetuloa", `<h1>Tervetuloa</h1><form>Salasana <input type="password"></form>`),
  ],
  ["search-results", "/search?q=otter", page("otter - Example", `<ol>${teasers(10)}</ol>`)],
  [
    "search-results",
    "/?s=otter",
    page("Example", `<h1>Search results for “otter”</h1><ul>${teasers(6)}</ul>`),
  ],
  ["search-results", "/find?query=otter", page("otter at Example", `<ul>${teasers(10)}</ul>`)],
  [
    "not-found",
    "/old",
    page(
      "Page not found",
      "<h1>Oops</h1><p>The page that you asked for may have been moved, or its address may have been mistyped.</p>",
    ),
  ],
  [
    "not-found",
    "/older",
    page(
      "Example",
      `<h1>We couldn’t find that page</h1><h2>Popular now</h2><ul>${teasers(6)}</ul>`,
    ),
  ],
  [
    "not-found",
    "/alt",
    page("Seite nicht gefunden", "<h1>Fehler</h1><p>Diese Seite gibt es leider nicht mehr.</p>"),
  ],
  [
    "not-found",
    "/furui",
    page("例", "<h1>ページが見つかりません</h1><p>お探しのページは移動または削除されました。</p>"),
  ],
  [
    "bot-check",
    "/wait",
    "<title>Just a moment...</title><h1>example.test</h1><p>The security of your connection has to be reviewed before you can go on to the site.</p>",
  ],
  [
    "bot-check",
    "/hold",
    "<title>example.test</title><p>Press and hold to confirm that you are a human.</p>",
  ],
  [
    "paywall",
    "/paid",
    page(
      "Otters return",
      "<h1>Otters return</h1><p>After forty years, otters are back on the river, and not everybody is pleased to see them.</p><div><h2>Subscribe to continue reading</h2><a href='/offers'>See offers</a></div>",
    ),
  ],
  [
    "paywall",
    "/abonnes",
    page("Les loutres", "<h1>Les loutres</h1><p>Cet article est réservé aux abonnés.</p>"),
  ],
  ["empty", "/spin", page("Example", "<p>Loading…</p><p>Loading…</p>")],
  ["empty", "/blank", "<title>Example</title><div id='app'></div>"],
];

export const LOOKALIKES = [
  [
    "/blog/404",
    page(
      "How to fix 404 Not Found",
      `<h1>How to fix 404 Not Found</h1>${essay("a page that is not found")}`,
    ),
  ],
  ["/blog/captcha", page("Are you a robot?", `<h1>Are you a robot?</h1>${essay("a captcha")}`)],
  [
    "/blog/sign-in",
    page(
      "Better sign-in forms",
      `<h1>Better sign-in forms</h1>${essay("a sign-in form")}`,
      "<aside><input type='search'></aside>",
    ),
  ],
  [
    "/blog/paywalls",
    page("Paywalls", `<h1>Paywalls</h1>${essay("a paywall")}<p>Subscribe to continue reading.</p>`),
  ],
  [
    "/blog/margin",
    page(
      "A short note",
      "<h1>A short note</h1><p>The otters are back on the river this week, and three cubs were seen by the mill.</p>",
      `<aside>${LOGIN}</aside>`,
    ),
  ],
  ["/blog/found?q=otter", page("Otter manners", `<h1>Otter manners</h1>${essay("an otter")}`)],
  ["/docs/search", page("Search", `<h1>Search</h1>${essay("a search box")}`)],
  [
    "/search/docs/titles",
    page("Titles in search results", `<h1>Titles in search results</h1>${essay("a title")}`),
  ],
  [
    "/election/results?utm_source=x",
    page("Results for Ohio", `<h1>Results for Ohio</h1>${essay("a count")}`),
  ],
  [
    "/lido",
    page(
      "Lido",
      "<p>The lido reopens for members on Monday after a winter of repairs to the deep end.</p>",
    ),
  ],
  [
    "/shop/rowers",
    page(
      "Rowing machines",
      `<h1>Rowing machines</h1><p>Members-only price</p><table>${Array.from(
        { length: 24 },
        (_, index) => `<tr><td>Rower ${index + 100} with ${index + 2} levels</td></tr>`,
      ).join("")}</table>`,
    ),
  ],
  [
    "/trails/houston",
    `<title>Bike trails near Houston</title><div><h2>Sign up or log in</h2><input type="email"></div><h1>Houston</h1><h2>Recommended routes</h2><p>The creek trail is flat and shaded for most of its nine miles, and it floods after rain.</p>`,
  ],
  ["/news", page("News", `<h1>News</h1><ul>${teasers(10)}</ul>`)],
];
