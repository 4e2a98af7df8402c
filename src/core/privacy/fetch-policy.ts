// Which URLs Wordtide may ask for by itself.

import { isWebUrl } from "../urls/normalize.ts";
import { hasSecret } from "../urls/secrets.ts";
import { isAccountUrl } from "./account-url.ts";
import { createUnpausedPolicyChecker, type Policy } from "./capture-policy.ts";
import { isPrivateNetworkUrl } from "./private-network.ts";
import { isSideEffectUrl } from "./side-effect-url.ts";

export type FetchDenyReason = "not-web" | "local" | "ignored" | "private" | "action" | "token";

export function createFetchPolicyChecker(
  policy: Policy,
): (url: string) => FetchDenyReason | undefined {
  const findDenial = createUnpausedPolicyChecker(policy);
  return (href) => {
    if (!isWebUrl(href)) return "not-web";
    const url = new URL(href);
    if (isPrivateNetworkUrl(url)) return "local";
    if (findDenial(href)) return "ignored";
    if (isSideEffectUrl(url)) return "action";
    if (hasSecret(url)) return "token";
    return isAccountUrl(url) ? "private" : undefined;
  };
}
