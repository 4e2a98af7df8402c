import { computeMargin } from "../ml/linear-svm.ts";
import { createLinkFeatureExtractor, type LinkSource } from "./features.ts";
import type { Link } from "./link.ts";
import weights from "./links.weights.json" with { type: "json" };
import type { TopicTerms } from "./topic.ts";

export interface LinkScore {
  /** Above 0, the link more likely than most leads to an informative page on the topic. */
  score: number;
  /** Whether the link itself speaks of the topic, and not just its page. */
  namesTopic: boolean;
}

export function createLinkScorer(topic: TopicTerms, origin: LinkSource): (link: Link) => LinkScore {
  const describe = createLinkFeatureExtractor(topic, origin);
  return (link) => {
    const features = describe(link);
    return { score: computeMargin(weights, features), namesTopic: features.topicInAny > 0.4 };
  };
}
