/** Every rule's permanent id and title, by ruleset and chapter, in reading order. */
export const CHAPTERS = {
  'black-days': {
    characters: {
      characters: 'Making a character',
      'key-points': 'Key Points',
      'life-points': 'Life Points',
      'hooks-and-tales': 'Hooks and Tales',
      'double-pumps': 'Double pumps',
      'funky-dice': 'Funky dice',
      advancement: 'Advancement',
    },
    rolling: {
      difficulty: 'Difficulty',
      'multiple-feats': 'Multiple feats',
      'extended-rolls': 'Extended rolls',
      'drama-dice': 'Drama dice',
      'several-key-points': 'Several Key Points at once',
      tools: 'Tools',
      pumping: 'Pumping',
    },
    combat: {
      combat: 'Combat',
      inappropriate: 'Inappropriate Key Points',
      preparation: 'Preparation',
      'aimed-attacks': 'Aimed attacks',
      'multiple-attacks': 'Multiple attacks',
      lethality: 'Lethality',
      'single-action': 'Single-action conflicts',
      'free-dice': 'Free dice',
      scale: 'Scale',
    },
    teams: {
      teams: 'Teams',
      'grunt-squads': 'Grunt squads',
      mobs: 'Mobs',
      hordes: 'Hordes',
      'horde-command': 'Commanding a horde',
    },
    wounds: {
      wounds: 'Wounds',
      'wound-dice': 'Wound Dice',
      'shock-dice': 'Shock Dice',
      missiles: 'Missiles',
      'soft-armor': 'Soft armour',
      'hard-armor': 'Hard armour',
      recovery: 'Recovery',
    },
    world: { creatures: 'Creatures', places: 'Places', 'giant-monsters': 'Giant monsters' },
  },
  equivalence: {
    characters: { characters: 'Making a character', skills: 'Skills', advancement: 'Advancement' },
    rolling: {
      'demi-dice': 'Demi dice',
      'target-numbers': 'Target numbers',
      'target-dice': 'Target dice',
      tools: 'Tools',
      'single-action': 'Single-action conflicts',
      'emergency-die': 'The emergency die',
    },
    combat: { combat: 'Combat', teams: 'Teams', fleeing: 'Fleeing', surprise: 'Surprise' },
    range: {
      movement: 'Movement',
      'ranged-attacks': 'Ranged attacks',
      'range-and-cover': 'Range and cover',
      travel: 'Travel',
    },
    survival: {
      'saving-throws': 'Saving throws',
      poison: 'Poison',
      healing: 'Healing',
      recovery: 'Recovery',
    },
    magic: {
      crafting: 'Crafting',
      alchemy: 'Alchemy',
      minions: 'Minions',
      'ritual-circles': 'Ritual circles',
    },
    campaign: { money: 'Money', 'describing-actions': 'Describing actions' },
  },
} as const;

type Chapters = typeof CHAPTERS;
type KeysOfEach<T> = T extends unknown ? keyof T & string : never;

export type RulesetId = keyof Chapters;
export type RuleId = { [R in RulesetId]: `${R}/${KeysOfEach<Chapters[R][keyof Chapters[R]]>}` }[RulesetId];

export interface RuleEntry {
  id: RuleId;
  ruleset: RulesetId;
  chapter: string;
  /** The id without its ruleset, which is also the section's anchor. */
  name: string;
  title: string;
  /** Relative to the site's root: `black-days/wounds/#hard-armor`. */
  path: string;
}

export const RULES: readonly RuleEntry[] = /* @__PURE__ */ Object.entries(CHAPTERS).flatMap(
  ([ruleset, chapters]) =>
    Object.entries<Record<string, string>>(chapters).flatMap(([chapter, rules]) =>
      Object.entries(rules).map(([name, title]) => ({
        id: `${ruleset}/${name}` as RuleId,
        ruleset: ruleset as RulesetId,
        chapter,
        name,
        title,
        path: `${ruleset}/${chapter}/#${name}`,
      })),
    ),
);

export function findRule(id: string): RuleEntry | undefined {
  return RULES.find((rule) => rule.id === id);
}
