/** A page was not had. The message says why, in words for the user. */
export class FetchError extends Error {}

/** It was not even asked for. */
export class UrlDisallowedError extends FetchError {}

/** No page of the site is to be had for now. */
export class HostUnavailableError extends FetchError {}

/** The network or the server failed, so the same request may succeed later. */
export class TransientError extends FetchError {}
