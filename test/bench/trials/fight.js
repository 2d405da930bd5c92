import { args, contender, report } from './report.js';

/** What someone would write over another library: each distribution, and each pair of pools, worked out once. */
function recursionOver(parse, [own, ownSides], [other, otherSides]) {
  const pools = new Map();
  function chancesOf(pool) {
    if (!pools.has(pool)) {
      const chances = [];
      for (const [total, { p }] of parse(pool).map) chances[total] = p;
      pools.set(pool, chances);
    }
    return pools.get(pool);
  }
  const wins = new Map();
  function win(left, right) {
    if (!left || !right) return left ? 1 : 0;
    const key = left * 1001 + right;
    if (wins.has(key)) return wins.get(key);
    const [ours, theirs] = [chancesOf(`${left}d${ownSides}`), chancesOf(`${right}d${otherSides}`)];
    let [higher, lower, oursBelow, theirsBelow] = [0, 0, 0, 0];
    for (let total = 0; total < ours.length || total < theirs.length; total++) {
      higher += (ours[total] ?? 0) * theirsBelow;
      lower += (theirs[total] ?? 0) * oursBelow;
      oursBelow += ours[total] ?? 0;
      theirsBelow += theirs[total] ?? 0;
    }
    wins.set(key, (higher * win(left, right - 1) + lower * win(left - 1, right)) / (higher + lower));
    return wins.get(key);
  }
  return win(own, other);
}

if (contender === 'ours') {
  const { fightOdds } = await import('risus-elements/core');
  report(() => fightOdds(args[0], args[1]).win);
} else {
  const { parse } = await import('@yipe/dice');
  const pools = args.map((pool) => pool.split('d').map(Number));
  report(() => recursionOver(parse, pools[0], pools[1]));
}
