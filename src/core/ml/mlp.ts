// Evaluates a network with one hidden layer of rectified units and one output.

import { sigmoid } from "./linear.ts";

export interface Unit {
  weights: number[];
  bias: number;
}

export interface Network {
  hidden: Unit[];
  output: Unit;
}

function computeWeightedSum({ weights, bias }: Unit, inputs: ArrayLike<number>): number {
  let sum = bias;
  for (let index = 0; index < weights.length; index++)
    sum += (weights[index] as number) * (inputs[index] as number);
  return sum;
}

/** Training needs the hidden values too. */
export function runForwardPass(
  network: Network,
  inputs: ArrayLike<number>,
): { hidden: number[]; logOdds: number } {
  const hidden = network.hidden.map((unit) => Math.max(0, computeWeightedSum(unit, inputs)));
  return { hidden, logOdds: computeWeightedSum(network.output, hidden) };
}

export function predictProbability(network: Network, inputs: ArrayLike<number>): number {
  return sigmoid(runForwardPass(network, inputs).logOdds);
}
