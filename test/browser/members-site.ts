// A site with a session cookie, whose pages differ for a member and for an anonymous reader.

import { html } from "./fixture.ts";
import { paragraphs } from "./markup.ts";

const MEMBER_MENU = '<button>Menu</button><ul hidden><li><a href="/logout">Sign out</a></li></ul>';
const ANONYMOUS_MENU = '<a href="/login">Sign in</a>';
const LOGIN_PAGE = html(
  "Sign in",
  '<h1>Sign in</h1><form><input name="user"><input type="password"></form>',
);

export const renderPage = (title, body, menu, head = "") =>
  html(
    title,
    `${head}<header><nav><a href="/">Home</a> ${menu}</nav></header><main><h1>${title}</h1>${body}</main>`,
  );

/** The path is `/SECTION/SUBJECT`. Only members see `zzmember`. */
function respond(url, headers) {
  const [, section, subject = ""] = url.pathname.split("/");
  const isMember = /sid=/.test(headers.cookie ?? "");
  const text = paragraphs([subject, `${subject}b`, `${subject}c`]);
  if (section === "enter")
    return { body: "", headers: { "set-cookie": "sid=1; Path=/; HttpOnly" } };
  if (section === "leave")
    return { body: "", headers: { "set-cookie": "sid=; Path=/; Max-Age=0" } };
  if (section === "login") return LOGIN_PAGE;
  if (section === "favicon.ico") return { status: 204, body: "" };
  if (section === "print") return html(subject, text);
  if (isMember)
    return renderPage(
      `On ${subject}`,
      `${text}${section === "open" ? "<p>A note to zzmember alone.</p>" : ""}`,
      MEMBER_MENU,
    );
  if (section === "closed") return { status: 302, body: "", headers: { location: "/login" } };
  if (section === "shell")
    return html("App", `<div id="root"></div><script type="text/json">${text}</script>`);
  if (section === "guarded") return html("Just a moment…", "<p>Checking your browser.</p>");
  return renderPage(`On ${subject}`, text, ANONYMOUS_MENU);
}

export function serveMembersSite(user, host) {
  const { proxy } = user.driver;
  proxy.serveHost(host, respond);
  return {
    signIn: () => user.driver.tab.goto(`https://${host}/enter`),
    signOut: () => user.driver.tab.goto(`https://${host}/leave`),
    visit: (path) => user.driver.visit(`https://${host}/${path}`),
    /** The paths that were requested with no cookie, other than by a navigation. */
    listAnonymousRequests: () =>
      proxy.log
        .filter(({ url, headers }) => new URL(url).host === host && !headers.cookie)
        .filter(({ headers }) => headers.accept === "text/html, application/xhtml+xml")
        .map(({ url }) => new URL(url).pathname),
  };
}
