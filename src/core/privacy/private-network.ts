import ipaddr from "ipaddr.js";

const PUBLIC_IPV6 = "2000::/3";
const LOCAL_NAME =
  /^[^.]+$|\.(localhost|localdomain|local|internal|intranet|private|corp|home|lan|box|arpa|onion)$/;
/** Public services whose names stand for any address, or for this computer. */
const WILDCARD_DNS_NAME = /(^|\.)(nip\.io|sslip\.io|localtest\.me|lvh\.me|ts\.net)$/;

/** Whether it names this computer or a private network. The URL parser has made every form of number plain. */
export function isPrivateNetworkUrl({ hostname }: URL): boolean {
  const host = hostname.replace(/^\[|\]$|\.+$/g, "");
  if (ipaddr.IPv4.isValid(host)) return ipaddr.parse(host).range() !== "unicast";
  if (ipaddr.IPv6.isValid(host)) {
    const url = ipaddr.IPv6.parse(host);
    return url.range() !== "unicast" || !url.match(ipaddr.IPv6.parseCIDR(PUBLIC_IPV6));
  }
  return host === "" || LOCAL_NAME.test(host) || WILDCARD_DNS_NAME.test(host);
}
