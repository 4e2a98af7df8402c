import type { VNode } from "preact";
import type { Settings } from "../../../storage/db/settings.ts";
import { Switch } from "../../components/switch.tsx";

export function AnonymousCheckSwitch({ settings }: { settings: Settings }): VNode {
  return (
    <>
      <Switch name="checksSignedInPages" settings={settings}>
        Save the public pages of every site where I am signed in, without asking
      </Switch>
      <AnonymousCheckExplanation />
    </>
  );
}

export function AnonymousCheckExplanation(): VNode {
  return (
    <p class="quiet explanation">
      To tell which are public, Wordtide asks the site for each page once more, without your
      sign-in.
    </p>
  );
}
