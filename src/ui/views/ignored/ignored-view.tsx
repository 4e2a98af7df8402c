import type { VNode } from "preact";
import { explainUrlStatus } from "../../../features/search/url-status.ts";
import type { ViewProps } from "../../common/route.ts";
import { ErrorMessage } from "../../components/error-message.tsx";
import { FilterInput } from "../../components/filter-input.tsx";
import { View } from "../../components/view.tsx";
import { useLiveQuery } from "../../hooks/use-live-query.ts";
import { IgnoreLists, readIgnoreLists } from "./ignore-lists.tsx";
import { UrlStatusCard } from "./url-status-card.tsx";

export function IgnoredView({ route, navigate }: ViewProps): VNode {
  const { find = "" } = route;
  const { value, error, isLoading } = useLiveQuery(
    (tx) => Promise.all([readIgnoreLists(tx, find), explainUrlStatus(tx, find)]),
    [find],
  );
  const [lists, diagnosis] = value ?? [];
  return (
    <View class="cards" isBusy={isLoading}>
      <FilterInput
        label="Missing a page? Paste its address, or type some words"
        route={route}
        navigate={navigate}
      />
      <ErrorMessage what="The lists could not be read" cause={error} />
      {diagnosis && <UrlStatusCard {...diagnosis} />}
      {!diagnosis && lists?.find && lists.changing.length === 0 && (
        <p class="card diagnosis" role="status">
          No ignored page has these words. Nothing is stored of a page that a rule covers or that
          looked private, so paste its address to learn which it was.
        </p>
      )}
      {lists && <IgnoreLists {...lists} />}
    </View>
  );
}
