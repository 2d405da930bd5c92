import type { RulesetId } from '../../components/core/rules.ts';

export interface Book {
  id: RulesetId;
  title: string;
  shortTitle: string;
  author: string;
  /** What follows the author's name in the credits. */
  credit: string;
  blurb: string;
  /** The highest number that a die shows, which is how chapter numbers are drawn. */
  topFace: number;
}

export const BOOKS: Record<RulesetId, Book> = {
  'black-days': {
    id: 'black-days',
    title: 'Black Days, White Knights',
    shortTitle: 'Black Days',
    author: 'Carl Hewett',
    credit: '(2001), which draws many of its options from Risus: Ironsides and Risus: Colored*Skies',
    blurb:
      'Fantasy with every option on the table: wounds and armour, mobs and hordes, drama dice, and giants who roll d20s. Use as many or as few as you like.',
    topFace: 6,
  },
  equivalence: {
    id: 'equivalence',
    title: 'Risus Equivalence',
    shortTitle: 'Equivalence',
    author: 'Rus',
    credit:
      '(version 1.0), which takes demi dice from “Static Clichés” and healing from “When The Cure Is Worse Than The Disease”',
    blurb:
      'Risus steadied for a long campaign. Skills keep clichés level with each other, demi dice keep the numbers small, and lasting magic costs its maker dearly.',
    topFace: 3,
  },
};
