const PROFILE =
  /(^|\/)(u|users?|members?|profiles?|people|authors?|mitglied(er)?)([/.?]|-\d)|\/@[^/]+\/?$|viewprofile|action=profile|showuser/i;

/** A page about a member of a site. Takes a relative URL too. */
export const isProfileUrl = (url: string): boolean => PROFILE.test(url);
