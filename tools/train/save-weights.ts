import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths.ts";

export function saveWeights(path: string, weights: object): void {
  writeFileSync(join(ROOT, path), `${JSON.stringify(weights, null, 2)}\n`);
  console.log(`Wrote ${path}`);
}
