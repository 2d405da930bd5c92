import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { RisusError } from '../core/error.ts';
import type { Job } from '../core/odds/job.ts';

/** Short enough to leave a frame its time, and far from the 50 ms at which a page feels stuck. */
const SLICE_MS = 8;
const REDRAW_MS = 200;

/** Lets the page breathe. A timer would wait 4 ms each time, and a second in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Runs a job on the main thread in short slices. Gives its result, or nothing if the signal stopped it. */
export async function runInSlices<Result, Progress>(
  job: Job<Result, Progress>,
  signal?: AbortSignal,
  report?: (progress: Progress) => void,
): Promise<Result | undefined> {
  for (await nextTask(); !signal?.aborted; await nextTask()) {
    const end = performance.now() + SLICE_MS;
    do {
      const { done, value } = job.next();
      if (done) return value;
      if (value !== undefined) report?.(value);
    } while (performance.now() < end);
  }
}

/** One job at a time for an element. A new one drops the last, and none runs while the element is off the page. */
export class Sliced<Result> implements ReactiveController {
  /** The result or, while `busy`, the latest progress. */
  value: Result | undefined;
  /** Whether `value` is left over from the job before. */
  stale = false;
  refusal: RisusError | undefined;
  readonly #host: ReactiveControllerHost;
  readonly #done: ((result: Result) => void) | undefined;
  #job: Job<Result, Result> | undefined;
  #running: AbortController | undefined;
  #connected = false;

  constructor(host: ReactiveControllerHost, done?: (result: Result) => void) {
    this.#host = host;
    this.#done = done;
    host.addController(this);
  }

  get busy(): boolean {
    return this.#job !== undefined;
  }

  /** With `keep`, the last result stays on show until there is a new one, so that the page does not jump. */
  start(job?: Job<Result, Result>, keep = false): void {
    this.#job = job;
    this.refusal = undefined;
    if (!keep) this.value = undefined;
    this.stale = this.value !== undefined;
    this.#host.requestUpdate();
    void this.#run();
  }

  /** Stops for good. */
  release(): void {
    this.start();
    this.#host.removeController(this);
  }

  hostConnected(): void {
    this.#connected = true;
    void this.#run();
  }

  hostDisconnected(): void {
    this.#connected = false;
    this.#running?.abort();
  }

  async #run(): Promise<void> {
    this.#running?.abort();
    if (!this.#job || !this.#connected) return;
    const { signal } = (this.#running = new AbortController());
    let redrawAt = performance.now() + REDRAW_MS;
    try {
      const result = await runInSlices(this.#job, signal, (progress) => {
        if (performance.now() < redrawAt) return;
        redrawAt = performance.now() + REDRAW_MS;
        this.#show(progress);
      });
      if (result === undefined) return;
      this.#show(result);
      this.#done?.(result);
    } catch (thrown) {
      if (!(thrown instanceof RisusError)) reportError(thrown);
      this.refusal =
        thrown instanceof RisusError ? thrown : new RisusError(`Something went wrong. ${thrown}`);
      this.#show(undefined);
    }
    this.#job = undefined;
  }

  #show(value: Result | undefined): void {
    this.value = value;
    this.stale = false;
    this.#host.requestUpdate();
  }
}
