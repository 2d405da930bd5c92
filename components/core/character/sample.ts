/** A sheet from one of the books. The names and figures are the book's, and the descriptions ours. */
export interface Sample {
  id: string;
  name: string;
  kind: 'character' | 'creature' | 'place';
  /** For `parseCharacter`. */
  text: string;
}

/** Makes samples of one kind from their texts, by id. Each text opens with the name. */
export function samples(kind: Sample['kind'], texts: Record<string, string>): Sample[] {
  return Object.entries(texts).map(([id, text]) => ({ id, kind, name: text.split(/\n|:| \(\d/)[0]!, text }));
}

export function sampleText(from: readonly Sample[], id: string): string {
  const sample = from.find((candidate) => candidate.id === id);
  if (!sample) throw new Error(`There is no sample “${id}”.`);
  return sample.text;
}
