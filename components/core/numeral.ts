/** `12`, `2.5`, `1,000`. The first call to `toLocaleString` stalls a page, so small numbers do without it. */
export function numeral(amount: number, places = 2): string {
  const rounded = Number(amount.toFixed(places));
  return Math.abs(rounded) < 1000 ? `${rounded}` : rounded.toLocaleString('en');
}
