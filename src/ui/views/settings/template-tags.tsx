import type { VNode } from "preact";
import { STRUCTURAL_TAGS } from "../../../core/document/tags.ts";
import { parseTags } from "../../../core/templates/parse-tags.ts";
import { sendMessage } from "../../../features/messages/send.ts";
import { ErrorMessage } from "../../components/error-message.tsx";
import { useAction } from "../../hooks/use-action.ts";

export function TemplateTags({ tags }: { tags: string[] }): VNode {
  const { run, error } = useAction();
  const change = (text: string): Promise<void> =>
    run(async () => {
      const { tags, unknown } = parseTags(text, STRUCTURAL_TAGS);
      if (unknown.length > 0) {
        const knownTags = [...STRUCTURAL_TAGS].join(", ");
        throw new Error(`“${unknown[0]}” is not among the tags that are compared: ${knownTags}.`);
      }
      await sendMessage("changeSettings", { leftOutTags: tags });
    });
  return (
    <section class="card">
      <h2>Templates</h2>
      <p class="quiet">
        A site’s pages are grouped by the frame of their markup. Leave out a tag if it parts pages
        that belong together; your saved pages are then grouped again.
      </p>
      <label class="row field">
        Tags to leave out
        <input
          type="text"
          name="left-out-tags"
          placeholder="aside, form"
          spellcheck={false}
          defaultValue={tags.join(", ")}
          onChange={({ currentTarget }) => change(currentTarget.value)}
        />
      </label>
      <ErrorMessage what="The tags were not changed" cause={error} />
    </section>
  );
}
