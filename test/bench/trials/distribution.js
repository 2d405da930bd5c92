import { args, contender, report } from './report.js';

const [pool] = args;
// It depends on every chance and on where it stands.
const checksum = (pairs) => pairs.reduce((sum, [total, chance]) => sum + total * chance ** 2, 0);

if (contender === 'ours') {
  const { distribution } = await import('risus-elements/core');
  report(
    () => distribution(pool),
    ({ min, probabilities }) => checksum(probabilities.map((chance, at) => [min + at, chance])),
  );
} else {
  // Its parser is quicker than its builder.
  const { parse } = await import('@yipe/dice');
  report(
    () => parse(pool),
    ({ map }) => checksum([...map].map(([total, { p }]) => [total, p])),
  );
}
