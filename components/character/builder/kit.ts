import type { TemplateResult } from 'lit';
import type { Growth } from '../../core/character/advancement.ts';
import type { Character, Cliche } from '../../core/character/character.ts';
import type { Review } from '../../core/character/review.ts';
import type { Sample } from '../../core/character/sample.ts';

export type Edit<T> = (changes: Partial<T>) => void;

/** What the builder needs of a ruleset. */
export interface Kit {
  /** What the book calls a cliché. */
  word: string;
  /** The budgets on offer, by id. */
  tiers: Readonly<Record<string, string>>;
  review(sheet: Character, tier: string): Review;
  growth(sheet: Character, tier: string): Growth;
  samples: readonly Sample[];
  /** Clichés to pick from, under their headings. */
  picks: Readonly<Record<string, readonly Pick<Cliche, 'name' | 'scope'>[]>>;
  /** What a Hook or a Tale is worth, if anything. */
  storyHint?: string;
  /** Names what `clicheFields` holds, while it is folded away. */
  more(cliche: Cliche): string;
  clicheFields(cliche: Cliche, edit: Edit<Cliche>): TemplateResult;
  sheetFields(sheet: Character, edit: Edit<Character>): TemplateResult;
}
