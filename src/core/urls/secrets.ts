// What a secret looks like, wherever it stands.

/** Keys whose makers gave them a prefix, so that they can be found. */
export const API_KEY = new RegExp(
  `(?<![\\w-])(?:${[
    "(?:AKIA|ASIA)[A-Z\\d]{16}",
    "AIza[\\w-]{30,}",
    "ya29\\.[\\w.-]{20,}",
    "gh[pousr]_\\w{20,}",
    "github_pat_\\w{20,}",
    "glpat-[\\w-]{20,}",
    "(?:npm|hf|whsec|shpat|dop_v1)_[A-Za-z\\d]{24,}",
    "[srp]k_(?:live|test)_\\w{10,}",
    "sk-(?=[\\w-]{0,99}[A-Z\\d][A-Za-z\\d]{9})[\\w-]{20,}",
    "xox[abeoprs]-[\\w-]{10,}",
    "SG\\.[\\w-]{16,}\\.[\\w-]{16,}",
    "eyJ[\\w-]{8,}\\.[\\w-]{8,}\\.[\\w-]*",
  ].join("|")})`,
  "g",
);

const ALWAYS_SECRET =
  /^(phpsessid|aspsessionid\w*|jsessionid|cfid|oscsid|zenid|pwd|otp|totp|jwt|bearer|authorization|saml(response|request)|x-(amz|goog)-.+|awsaccesskeyid)$/;
const SECRET_ENDING =
  /(password|passwd|passcode|secret|credentials?|(api|access|auth|private|license)[_-]?key)$/;
const SECRET_TOKEN = /(access|id|refresh|auth|reset|csrf|session|api|login|private|cf)[_-]?token$/;
/** These also name things, as in `token=ETH`, but their value is then a short word. */
const MOSTLY_SECRET = /^(auth|pass|(?!.*(page|next|continuation)).*token)$/;
const SHORT_WORD = /^(.{1,5}|[A-Za-z][a-z]{5,8}|0x[\da-fA-F]+)$/;
/** These mostly name things, as in `ticket=INC0012345`, so their value must look random. */
const MAYBE_SECRET =
  /^(key|code|state|nonce|ticket|sig|signature|hmac|sid|sessid|session([_-]?(id|key|state))?|invite|reset|magic|confirmation|verify)$/;
const FORUM_SESSION = /^[a-f\d]{32}$/i;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const MIN_RANDOM_LENGTH = 14;

/** Random text jumps between capitals, small letters and digits more often than words do. */
function looksRandom(value: string): boolean {
  const jumps = value.match(/[a-z](?=[A-Z\d])|\d(?=[A-Za-z])|[A-Z](?=\d)/g)?.length ?? 0;
  return value.length >= MIN_RANDOM_LENGTH && jumps >= value.length / 4;
}

/** Takes the name in lower case, and the value unescaped. */
export function isSecretParameter(name: string, value: string): boolean {
  if (value === "") return false;
  if (
    [ALWAYS_SECRET, SECRET_ENDING, SECRET_TOKEN].some((names) => names.test(name)) ||
    value.search(API_KEY) >= 0
  )
    return true;
  if (/mail|user|login/.test(name) && /^[^@\s]+@[^@\s]+\.\w+$/.test(value)) return true;
  // `s` is also the search box of many blogs.
  if (name === "s") return FORUM_SESSION.test(value);
  if (MOSTLY_SECRET.test(name)) return !SHORT_WORD.test(value);
  const isUnreadable = looksRandom(value) || UUID.test(value) || /[a-z\d]{28}/i.test(value);
  return (MAYBE_SECRET.test(name) && isUnreadable) || containsSecretUrl(value);
}

/** Encrypted pastes and shares keep their key after the `#`. */
export function isSecretFragment(fragment: string): boolean {
  const isOneWord = /^[\w+-]{20,}$/.test(fragment) && /[A-Z]/.test(fragment) && /\d/.test(fragment);
  return fragment.search(API_KEY) >= 0 || (isOneWord && looksRandom(fragment));
}

/** As in `next=/reset?token=…`. */
function containsSecretUrl(value: string): boolean {
  const inner = [...value.matchAll(/[?&#]([\w-]{1,40})=([^?&#]+)/g)];
  return (
    /\/\/[^/@\s:]{1,200}:[^/@\s]{1,200}@/.test(value) ||
    inner.some(([, name = "", innerValue = ""]) =>
      isSecretParameter(name.toLowerCase(), innerValue),
    )
  );
}

/** Links in mail often carry their key as a part of the path. */
export function hasSecretInPath({ pathname }: URL): boolean {
  const isToken = (part: string): boolean =>
    /^[\da-f]{32,}$/i.test(part) ||
    (part.length >= 24 && part.split(/[_-]/).length < 4 && looksRandom(part));
  return (
    /;\w*sess\w*=|\/\(S\(/i.test(pathname) ||
    pathname.search(API_KEY) >= 0 ||
    pathname.split("/").some(isToken)
  );
}

export function hasSecret(url: URL): boolean {
  return (
    url.username + url.password !== "" ||
    hasSecretInPath(url) ||
    [...url.searchParams].some(([name, value]) => isSecretParameter(name.toLowerCase(), value))
  );
}
