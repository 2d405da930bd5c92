import type { Character } from '../character/character.ts';
import { unclear } from './cliches.ts';
import { readLabels } from './labels.ts';
import type { Line } from './lines.ts';
import { findTag, SHEET_TAGS } from './tags.ts';

/** Long enough that no other word is taken for a slip in spelling them. */
const PHRASES = ['aggressor', 'inappropriate', 'physical', 'partial cover', 'complete cover'];
const REMARK = /(?<=[)\],(] ?)\p{Ll}[\p{Ll} ]{3,20}(?=[,;)\].]|$)/gu;

/** What most slips leave alone: which consonants a word has. */
const consonants = (words: string): string => [...new Set(words.replace(/[aeiouy]/g, ''))].sort().join('');
const isSlip = (typed: string, meant: string): boolean =>
  typed !== meant && Math.abs(typed.length - meant.length) < 3 && consonants(typed) === consonants(meant);

/** A fight shows no notes, so a phrase that was meant to change it must not quietly become one. */
export function refuseStrayPhrases(lines: readonly Line[], { notes = [] }: Character): void {
  const parts = lines.flatMap(readLabels);
  for (const { text } of parts.filter(({ label }) => !label || label === 'cliches')) {
    for (const [typed] of text.matchAll(REMARK)) {
      const meant = PHRASES.find((phrase) => typed[0] === phrase[0] && isSlip(typed, phrase));
      if (meant) throw unclear(typed, `is not a phrase that a fight knows. Did you mean ${meant}?`);
    }
  }
  // A longer sheet has notes of its own.
  const stray = parts.length === 1 && notes.find((note) => /^(?:[\p{L}-]+(?:,? |$)){1,3}$/u.test(note));
  if (!stray || findTag(stray, SHEET_TAGS)) return;
  throw unclear(
    stray,
    'has no rating, and is not a phrase that a fight knows, such as leader, aggressor or hard armour 2. Write Note: before a remark.',
  );
}
