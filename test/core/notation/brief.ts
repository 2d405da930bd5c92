/** A sheet's name and ratings in a line: `Odda: Ferrywoman=4 | Mage=3d8!`, where `!` is a double pump. */
export function brief({ name, cliches, heads }) {
  if (heads !== undefined) return `${heads} × ${name}`;
  const ratings = cliches.map(
    (c) => `${c.name}=${c.dice}${c.sides === 6 ? '' : `d${c.sides}`}${c.doublePump ? '!' : ''}`,
  );
  return `${name === null ? '' : `${name}: `}${ratings.join(' | ')}`;
}

export const briefSides = ({ sides }) =>
  sides.map(({ entrants }) => entrants.map(({ sheet }) => brief(sheet)));
