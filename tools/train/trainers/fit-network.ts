// Fits a network with Adam, one list at a time, to score the right items of each list highest.

import { type Network, runForwardPass, type Unit } from "../../../src/core/ml/mlp.ts";
import { type Random, shuffle } from "../../random.ts";

export interface List {
  inputs: Float32Array[];
  isRight: boolean[];
  /** How often it is drawn in an epoch, on average; at most 1. */
  probability: number;
}

const HIDDEN_UNITS = 32;
const EPOCHS = 24;
const LEARNING_RATE = 0.004;
const WEIGHT_DECAY = 0.02;
/** The listwise loss orders one list; this one makes scores comparable between lists. */
const POINTWISE_WEIGHT = 0.3;

export function fitNetwork(lists: List[], random: Random): Network {
  const inputCount = lists[0]?.inputs[0]?.length ?? 0;
  const build = (value: (fanIn: number) => number): Network => {
    const unit = (size: number): Unit => ({
      weights: Array.from({ length: size }, () => value(size)),
      bias: 0,
    });
    return {
      hidden: Array.from({ length: HIDDEN_UNITS }, () => unit(inputCount)),
      output: unit(HIDDEN_UNITS),
    };
  };
  const network = build((fanIn) => (random() * 2 - 1) / Math.sqrt(fanIn));
  network.output.bias = -4;
  const [momentum, variance] = [build(() => 0), build(() => 0)];
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const rate = LEARNING_RATE * (1 - epoch / EPOCHS);
    for (const list of shuffle(lists, random).filter(({ probability }) => random() < probability)) {
      const gradient = build(() => 0);
      addGradient(network, list, gradient);
      const all = [network, gradient, momentum, variance].map(({ hidden, output }) => [
        ...hidden,
        output,
      ]);
      for (let unit = 0; unit <= HIDDEN_UNITS; unit++)
        applyAdamStep(all.map((units) => units[unit]) as AdamState, rate);
    }
  }
  return { hidden: network.hidden.map(roundWeights), output: roundWeights(network.output) };
}

function roundWeights({ weights, bias }: Unit): Unit {
  const round = (value: number): number => Number(value.toFixed(3));
  return { weights: weights.map(round), bias: round(bias) };
}

function addGradient(network: Network, { inputs, isRight }: List, gradient: Network): void {
  const states = inputs.map((input) => runForwardPass(network, input));
  const oddsSum = states.reduce((sum, { logOdds }) => sum + Math.exp(logOdds), 0);
  const rightCount = isRight.filter(Boolean).length;
  for (const [index, { hidden, logOdds }] of states.entries()) {
    const odds = Math.exp(logOdds);
    const target = Number(isRight[index]);
    const listwise = rightCount > 0 ? odds / oddsSum - target / rightCount : 0;
    const error = listwise + POINTWISE_WEIGHT * (odds / (1 + odds) - target);
    // Most items are plainly wrong and have nothing left to teach.
    if (Math.abs(error) < 1e-4) continue;
    addScaled(gradient.output, hidden, error);
    for (const [unit, slope] of gradient.hidden.entries()) {
      if (hidden[unit])
        addScaled(slope, inputs[index] ?? [], error * (network.output.weights[unit] ?? 0));
    }
  }
}

function addScaled(unit: Unit, inputs: ArrayLike<number>, factor: number): void {
  unit.bias += factor;
  for (let index = 0; index < inputs.length; index++)
    (unit.weights[index] as number) += factor * (inputs[index] as number);
}

type AdamState = [unit: Unit, gradient: Unit, momentum: Unit, variance: Unit];

function applyAdamStep([unit, gradient, momentum, variance]: AdamState, rate: number): void {
  const blend = (average: Unit, keep: number, power: number): void => {
    const mix = (old: number, slope = 0): number => keep * old + (1 - keep) * slope ** power;
    average.bias = mix(average.bias, gradient.bias);
    average.weights = average.weights.map((old, index) => mix(old, gradient.weights[index]));
  };
  blend(momentum, 0.9, 1);
  blend(variance, 0.99, 2);
  const move = (mean = 0, square = 0): number => (rate * mean) / (Math.sqrt(square) + 1e-8);
  unit.bias -= move(momentum.bias, variance.bias);
  unit.weights = unit.weights.map(
    (weight, index) =>
      weight * (1 - rate * WEIGHT_DECAY) - move(momentum.weights[index], variance.weights[index]),
  );
}
