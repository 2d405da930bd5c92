import type { Step } from '../combat/step.ts';
import { findRule } from '../rules.ts';

/** The part of a fight that each kind of step belongs to. The first match counts. */
const PARTS: readonly (readonly [kinds: RegExp, part: string])[] = [
  [
    /^(attacks|attacks-again|struggles|threatens|contests|mobs|spreads|aims|runs|sneaks|tends|orates|debates|last-resort)$/,
    'Declare',
  ],
  [/^place-acts$/, 'Active use'],
  [/^horde$/, 'Count heads'],
  [/^gets-free$/, 'Everybody gets them'],
  [/^(prepares|sights)$/, 'Spend a round'],
  [/^aborted$/, 'An attack spoils it'],
  [/^(disarmed|gains-edge)$/, 'Reward the aim'],
  [/^(run-ends|keeps-reduction)$/, 'Pay for the miss'],
  [/^life-on$/, 'Track Life Points'],
  [/^(seriously-wounded|starts-bleeding)$/, 'Check what is left'],
  [/^(place-wins|place-loses|commands|unmoved|provoked)$/, 'The outcome'],
  [/^pool-/, 'Build the pool'],
  [/^(helps|no-help)$/, 'Add the helpers'],
  [/^(rolls-off|rolls-lowest|no-volunteer|volunteers|assigned)$/, 'Choose who is hit'],
  [/^(penalty-|rolls-penalty|gets-through|blocked)/, 'Get past the penalty'],
  [/^(rolls-armor|strikes-plate|misses-plate)$/, 'See where it strikes'],
  [/^(rolls-damage|loses-life)$/, 'Take the wound'],
  [/^(beats|tie|reroll|breaks-away|caught|unseen|spotted|hits|misses|heals|wound-)/, 'Compare the totals'],
  [/^rolls/, 'Roll'],
  [/^harm-/, 'Work out the harm'],
  [/^(soaks-|cushions|halves)/, 'Armour takes its share'],
  [/^armor-breaks$/, 'Lose a piece'],
  [/^(loses|loses-free|thins|shocked)$/, 'Lose dice'],
  [/^pays-/, 'Pay the cost'],
  [/^shoots$/, 'Find the target'],
  [/^cannot-reach$/, 'Check the reach'],
  [/^(saves|default-save)$/, 'Pick the save'],
  [/^free-attack$/, 'Attack for free'],
  [/^whiffs$/, 'Miss'],
  [/^retreats$/, 'Retreat'],
  [/^joins$/, 'Join in'],
  [/^(referees|overrules)$/, 'Set the scene'],
  [/^(moves|sprints)$/, 'Move'],
  [/^forms-/, 'Form up'],
  [/^(leader-lost|takes-lead|inherits-vengeance|morale)$/, 'Lose the leader'],
  [/^summons$/, 'Split off dice'],
  [/^(dismissed|regains)$/, 'Take the dice back'],
  [/^(stops|done)-healing$/, 'Stop'],
  [/^(defeated|scattered|unconscious|dead|fled|wins|side-wins|draw|stand-off)$/, 'The outcome'],
];

/** A heading for a step. A kind with none of its own goes under its rule's title. */
export function partOf({ kind, rule }: Step): string {
  return PARTS.find(([kinds]) => kinds.test(kind))?.[1] ?? findRule(rule)!.title;
}
