import * as v from 'valibot';
import { RisusError } from '../error.ts';
import { FORMAT_VERSION } from './record.ts';

/** One kind of thing that can be saved, linked to and exported. All three use the same document. */
export interface Format<T> {
  /** The document's `format`. */
  name: `risus-${string}`;
  /** What to call one: `fight`. */
  noun: string;
  /** What is stored. It shares the value's lists, so it costs nothing however long they are. */
  pack(value: T): object;
  /** Checks the data and makes a value of it, or throws a RisusError. */
  unpack(data: unknown): T;
  /** A few words that tell one from another. */
  describe(value: T): string;
}

const envelope = v.object({
  format: v.pipe(v.string(), v.startsWith('risus-')),
  version: v.pipe(v.number(), v.minValue(1)),
});

export function documentOf<T>(format: Format<T>, value: T): object {
  return { format: format.name, version: FORMAT_VERSION, ...format.pack(value) };
}

/** A replacer for `JSON.stringify`. A change's `before` is left out, as reading works it out again. */
export function withoutBefore(this: object, key: string, value: unknown): unknown {
  return key === 'before' && 'field' in this && 'after' in this ? undefined : value;
}

export function makeDocument<T>(format: Format<T>, value: T): string {
  return JSON.stringify(documentOf(format, value), withoutBefore);
}

/** Which format the data says it has. A version that we cannot read is refused. */
export function formatNameOf(data: unknown): string {
  if (!v.is(envelope, data)) throw new RisusError('It is damaged, or is not a Risus Elements save.');
  const { format, version } = data;
  if (version === FORMAT_VERSION) return format;
  throw new RisusError(
    `It was saved by a newer version of Risus Elements (format ${version}; this reads format ${FORMAT_VERSION}). Reloading the page while online may help.`,
  );
}

export function readDocument<T>(format: Format<T>, data: unknown): T {
  if (formatNameOf(data) !== format.name) throw new RisusError(`It is not a saved ${format.noun}.`);
  return format.unpack(data);
}
