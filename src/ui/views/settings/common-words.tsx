import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { computeMaxDocFreq, MIN_COMMON_PAGES } from "../../../core/text/max-doc-freq.ts";
import type { CommonWord } from "../../../features/aggregations/common-words.ts";
import { sendMessage } from "../../../features/messages/send.ts";
import { formatCount, formatPercent } from "../../common/format.ts";
import { ErrorMessage } from "../../components/error-message.tsx";
import { useAction } from "../../hooks/use-action.ts";

const INITIAL_WORD_COUNT = 100;

interface Props {
  percent: number;
  words: CommonWord[];
  pageCount: number;
}

export function CommonWords({ percent, words, pageCount }: Props): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const { run, error } = useAction();
  const change = ({ valueAsNumber }: HTMLInputElement): Promise<void> =>
    run(async () => {
      if (!(valueAsNumber >= 1 && valueAsNumber <= 100))
        throw new Error("give a number from 1 to 100.");
      await sendMessage("changeSettings", { cutoffPercent: valueAsNumber });
    });
  const interests = words.filter(({ isInterest }) => isInterest);
  const excludedWords = words.filter(({ isInterest }) => !isInterest);
  const threshold = Math.floor(computeMaxDocFreq(pageCount, percent));

  return (
    <section class="card">
      <h2>Common words</h2>
      <p class="quiet">
        A word that is on too many pages says little about any of them, so it stays out of the cloud
        unless it often leads its pages. Search still finds it everywhere.
      </p>
      <label class="row field">
        Cutoff: common on more than
        <input
          type="number"
          name="cutoff"
          min={1}
          max={100}
          step="any"
          defaultValue={percent}
          onChange={({ currentTarget }) => change(currentTarget)}
        />
        % of pages
      </label>
      <ErrorMessage what="The cutoff was not changed" cause={error} />
      <p class="quiet">
        {formatCount(words.length, "word")} {words.length === 1 ? "is" : "are"} common now, each on
        more than {threshold.toLocaleString()} of your {formatCount(pageCount, "page")}.
        {threshold === MIN_COMMON_PAGES &&
          ` A word on ${MIN_COMMON_PAGES} pages or fewer is never common.`}
      </p>
      <WordList label="Common, but kept as interests" words={interests} />
      <WordList
        label="Common words"
        words={showsAll ? excludedWords : excludedWords.slice(0, INITIAL_WORD_COUNT)}
      />
      {!showsAll && excludedWords.length > INITIAL_WORD_COUNT && (
        <button type="button" class="button" onClick={() => setShowsAll(true)}>
          Show all {excludedWords.length.toLocaleString()}
        </button>
      )}
    </section>
  );
}

function WordList({ label, words }: { label: string; words: CommonWord[] }): VNode | null {
  if (words.length === 0) return null;
  return (
    <>
      <h3 class="caption">{label}</h3>
      <ul class="word-list" aria-label={label}>
        {words.map(({ term, spelling, share }) => (
          <li key={term} title={`On about ${formatPercent(share)} of pages`}>
            {spelling}
          </li>
        ))}
      </ul>
    </>
  );
}
