// Pages whose only difference from a published one is a sign of an account, and pages that seem to have one.

import { paragraphs } from "../browser/markup.ts";
import { renderPage } from "../browser/members-site.ts";

const PUBLISHING_METADATA = `<meta name="description" content="For everyone"><meta property="og:type" content="article">
  <meta property="og:title" content="A page about the river"><link rel="canonical" href="/story/1">`;
const SIGN_OUT = '<a href="/logout">Sign out</a>';
const SIGN_IN = '<a href="/login">Sign in</a>';
const PROSE = paragraphs(["weir", "lock", "sluice", "ford", "reach", "quay"]);

const render = (menu, extra = "") =>
  renderPage("The river", PROSE + extra, menu, PUBLISHING_METADATA);

export const ACCOUNT_PAGES = {
  "a sign-out link": render(SIGN_OUT),
  "a sign-out link in a closed menu": render(`<div hidden>${SIGN_OUT}</div>`),
  "a sign-out form with an icon": render(
    '<form action="/session/logout"><button>⏻</button></form>',
  ),
  "a sign-out button in shadow DOM": render(
    '<div><template shadowrootmode="open"><button>Abmelden</button></template></div>',
  ),
  "a sign-out link beside a hidden sign-in link": render(`${SIGN_OUT}<div hidden>${SIGN_IN}</div>`),
  "a sign-out link, with a sign-in link in the content": render(
    `<div hidden>${SIGN_OUT}</div>`,
    `<p>${SIGN_IN}</p>`,
  ),
  "a sign-out link beside links that only mention signing in": render(
    `<div hidden>${SIGN_OUT}</div><a href="/account/login-help">Login & security</a><button>Sign up</button>`,
  ),
  "a name button beside a hidden sign-in dialog": render(
    `<button>Maria Okafor</button><div hidden>${SIGN_IN}</div>`,
  ),
  "a name button": render("<button>Maria Okafor ▾</button>"),
  "a name button with initials": render(
    "<button><span>MO</span> <span>Maria Okafor</span></button>",
  ),
  "a profile menu": render('<button aria-label="Open profile menu"></button>'),
  "an avatar": render('<img class="avatar" alt="" width="24" height="24">'),
  "a greeting beside a shop's buttons": render(
    "<span>Hello, Maria</span>",
    "<button>Add to cart</button>",
  ).replace("Home</a>", "Home</a></nav><nav>"),
};

export const ANONYMOUS_PAGES = {
  "a session cookie with no-store": renderPage("The river", PROSE, ""),
  "sign-out markup beside a sign-in link": render(`${SIGN_IN} ${SIGN_OUT}`),
  "hidden sign-out markup": render(`${SIGN_IN}<div hidden>${SIGN_OUT}</div>`),
  "a link to an article on signing out": render(
    '<a href="/help/how-to-log-out-everywhere">Help</a>',
  ),
  "a letter in an archive": renderPage("Re: tides", `<p>Hi Tom,</p>${PROSE}`, ""),
  "a greeting to nobody": render("<p>Hello, World</p><button>Get Started</button>"),
  "the avatar of an author": render(
    "",
    '<article><header><img class="avatar" alt="" width="24" height="24"></header></article>',
  ),
};

export function renderNewsArticle({ url, type = "NewsArticle", date = "2026-03-01", markup = "" }) {
  const jsonLd = JSON.stringify({
    "@type": type,
    mainEntityOfPage: { "@id": url },
    datePublished: date,
  });
  return render(SIGN_OUT, `${markup}<script type="application/ld+json">${jsonLd}</script>`);
}
