import type { ComponentChildren, VNode } from "preact";
import { sendMessage } from "../../features/messages/send.ts";
import type { Settings } from "../../storage/db/settings.ts";
import { useAction } from "../hooks/use-action.ts";
import { ErrorMessage } from "./error-message.tsx";

interface Props {
  name: "onlyAllowed" | "checksSignedInPages" | "mirrorsHistory" | "backsUpWeekly";
  settings: Settings;
  children: ComponentChildren;
}

export function Switch({ name, settings, children }: Props): VNode {
  const { run, error } = useAction();
  return (
    <>
      <label class="switch">
        <input
          type="checkbox"
          name={name}
          checked={settings[name]}
          onClick={() => run(() => sendMessage("changeSettings", { [name]: !settings[name] }))}
        />
        {children}
      </label>
      <ErrorMessage what="The setting was not changed" cause={error} />
    </>
  );
}
