import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { median } from './row.ts';

export interface Timing {
  ms: number;
  /** The process's peak memory, Node's own included. */
  megabytes: number;
  /** What was worked out, so that nobody wins by being wrong. */
  answer: number;
}

/** Runs a script of `trials/` once, in a process of its own. */
function runTrial(trial: string, args: (string | number)[]): Timing {
  const script = `${import.meta.dirname}/trials/${trial}.js`;
  // A direct child would report this process's peak memory as its own.
  const command = ['-c', '"$@"; exit', 'sh', process.execPath, script, ...args.map(String)];
  return JSON.parse(execFileSync('sh', command, { encoding: 'utf8' }));
}

/** The median time of each contender. They take turns, so that a busy moment falls on all alike. */
export function timeFresh(
  trial: string,
  contenders: string[],
  args: (string | number)[],
  runs = 11,
): Timing[] {
  const rounds = Array.from({ length: runs }, () =>
    contenders.map((name) => runTrial(trial, [name, ...args])),
  );
  return contenders.map((_, index) => {
    const timings = rounds.map((round) => round[index]!);
    return {
      ms: median(timings.map(({ ms }) => ms)),
      megabytes: Math.max(...timings.map(({ megabytes }) => megabytes)),
      answer: timings[0]!.answer,
    };
  });
}

export function assertAgree([ours, ...others]: Timing[], tolerance = 1e-9): void {
  for (const { answer } of others) {
    assert(
      Math.abs(answer / ours!.answer - 1) < tolerance,
      `The answers differ: ${ours!.answer} and ${answer}.`,
    );
  }
}
