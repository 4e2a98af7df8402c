// Parameters that say how a visitor arrived or who they are, never what the page shows. A name
// that selects content on some sites (`ref`, `source`, `si`) counts only with its host.

import { decodeLeniently } from "./display-url.ts";
import { isSecretFragment, isSecretParameter } from "./secrets.ts";

const TRACKING_PREFIX = /^(utm_|pk_|mtm_|matomo_|hsa_|__hs|_hs|vero_|oly_|__cf_chl_|_branch_)/;

const TRACKING = new Set(
  `fbclid gclid gclsrc gbraid wbraid dclid gad_source gad_campaignid srsltid msclkid twclid ttclid
  yclid ysclid igshid igsh li_fat_id epik rdt_cid irclickid mc_cid mc_eid mkt_tok ck_subscriber_id
  _ga _gl _kx _openstat s_kwcid ef_id wt_mc wt.mc_id ref_src mibextid guccounter guce_referrer
  guce_referrer_sig at_medium at_campaign xtor`.split(/\s+/),
);

const TRACKING_BY_HOST: ReadonlyArray<readonly [host: RegExp, name: RegExp]> = [
  [/(^|\.)(youtube\.com|youtu\.be)$/, /^(si|feature|pp)$/],
  [/(^|\.)spotify\.com$/, /^si$/],
  [/(^|\.)(twitter|x)\.com$/, /^[st]$/],
  [/(^|\.)linkedin\.com$/, /^(trk|trackingid|lipi)$/],
  [/(^|\.)amazon(\.[a-z]{2,3}){1,2}$/, /^(ref_?|tag|qid|sr|p[df]_rd_\w+)$/],
];

export function isTrackingParameter(parameter: string, host: string): boolean {
  const [rawName = "", ...values] = parameter.split("=");
  if (values.length === 0 && isSecretFragment(rawName)) return true;
  const name = rawName.toLowerCase();
  return (
    TRACKING_PREFIX.test(name) ||
    TRACKING.has(name) ||
    isSecretParameter(name, decodeLeniently(values.join("="))) ||
    TRACKING_BY_HOST.some(([hosts, names]) => hosts.test(host) && names.test(name))
  );
}
