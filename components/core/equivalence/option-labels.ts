/** What each word of `options` is called in a form. */
export const OPTION_LABELS = { 'single-action': 'One roll settles it', surprise: 'Open with an ambush' };
