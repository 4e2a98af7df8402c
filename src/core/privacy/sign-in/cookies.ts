// Classifies cookies by name. Values are never read.

export interface CookieInfo {
  name: string;
  httpOnly: boolean;
}

/** Analytics, consent, load-balancer and CSRF cookies, which every visitor gets. */
const ANONYMOUS_NAME =
  /^(_g(a|at|ac|id|cl)(_|$)|_fb|_hj|_pk_|_uet|__utm|__cf|_cf|cf_|__hs|hubspot|ajs_|amp_|mp_|awsalb)|consent|optanon|[cx]srf|anon/i;
const AUTH_NAME = /auth(?!or)|logged.?in|remember|user.?(id|session|token)|access.?token|jwt/i;
const SESSION_NAME = /sess|sid$|token|login/i;

const isCandidate = ({ name }: CookieInfo): boolean => !ANONYMOUS_NAME.test(name);

export const isSessionLike = (cookie: CookieInfo): boolean =>
  isCandidate(cookie) &&
  (cookie.httpOnly || AUTH_NAME.test(cookie.name) || SESSION_NAME.test(cookie.name));

/** The cookies that may hold a session: those that look like one, else any that is not known to be anonymous. */
export function selectSessionCookies(cookies: readonly CookieInfo[]): CookieInfo[] {
  return cookies.filter(cookies.some(isSessionLike) ? isSessionLike : isCandidate);
}

/** Unlike `PHPSESSID`, a cookie such as `roundcube_sessauth` is set by a successful sign-in. */
export function hasAuthCookie(cookies: readonly CookieInfo[]): boolean {
  return cookies.some(
    (cookie) => cookie.httpOnly && isCandidate(cookie) && AUTH_NAME.test(cookie.name),
  );
}
