import { BookOpen, EyeOff, HardDrive, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { readSettings } from "../../../storage/db/settings.ts";
import { serializeRoute } from "../../common/route.ts";
import { ImportOffer } from "../../components/import-offer.tsx";
import { useLiveQuery } from "../../hooks/use-live-query.ts";
import { AnonymousCheckSwitch } from "../sign-in/anonymous-check-switch.tsx";
import "./welcome.css";

const PROMISES = [
  {
    Icon: BookOpen,
    heading: "What is saved",
    text: "The title, address and main text of the pages that you look at, and when you did.",
  },
  {
    Icon: EyeOff,
    heading: "What is not",
    text: "Sign-in and payment forms, anything you type, and private windows. Where you are signed in, Wordtide asks once for each site before it saves a page that may be private.",
  },
  {
    Icon: HardDrive,
    heading: "Where it lives",
    text: "In this browser, on this computer, unencrypted. Nothing of it is sent anywhere. Uninstalling erases it, so make a backup now and then.",
  },
  {
    Icon: Trash2,
    heading: "How it goes",
    text: "Clearing your browser’s history clears it here too. You can also forget any page, site, topic or time.",
  },
];

export function Welcome(): VNode {
  const { value: settings, isLoading } = useLiveQuery(readSettings);
  return (
    <main class="welcome" aria-busy={isLoading}>
      <img src="/icons/icon.svg" alt="" width={56} height={56} />
      <h2>Wordtide remembers what you read</h2>
      <p class="lead">
        Pin it to the toolbar and browse as usual. Your topics appear from the first page on.
      </p>
      <ImportOffer />
      <p class="quiet">See the last months as a cloud right now. You choose the sites.</p>
      <ul>
        {PROMISES.map(({ Icon, heading, text }) => (
          <li key={heading} class="card">
            <Icon size={20} aria-hidden="true" />
            <h3>{heading}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ul>
      <section class="card">
        <h3>Where you are signed in</h3>
        {settings && <AnonymousCheckSwitch settings={settings} />}
      </section>
      <a href={serializeRoute({ view: "settings" })}>Look at the settings, or restore a backup</a>
    </main>
  );
}
