/** What each word of `options` is called in a form. */
export const OPTION_LABELS = {
  wounds: 'Life Points',
  bleeding: 'Bleeding',
  lethality: 'Lethality',
  'free-dice': 'Two free dice for everybody',
  'single-action': 'One roll settles it',
  'late-pips': 'Drama pips after the roll',
  'lift-reduction': 'A lost multiple attack costs no extra dice',
};
