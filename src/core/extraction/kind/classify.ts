import { PAGE_KINDS, type PageKind } from "../../document/kinds.ts";
import { LinearModel, type LinearWeights } from "../../ml/linear.ts";

/** Returns the function that names the kind for a page's `extractKindFeatures`. */
export function createKindClassifier(
  weights: LinearWeights,
): (kindFeatures: number[][]) => PageKind {
  const model = new LinearModel(weights);
  return (kindFeatures) => {
    const logits = [...model.bias];
    for (const group of kindFeatures) model.addTo(logits, group);
    return PAGE_KINDS[logits.indexOf(Math.max(...logits))] ?? "article";
  };
}
