import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { phrases as blackDays } from '../../components/core/black-days/phrases.ts';
import { COMMON_PHRASES } from '../../components/core/combat/wording.ts';
import { phrases as equivalence } from '../../components/core/equivalence/phrases.ts';
import { rollIn, test } from '../support/blog.ts';

/** Everything that a browser fetches from us, up to and including the first press. */
async function download({ page, blog, loader, baseURL }, markup) {
  const bodies = [];
  page.on('response', (response) => response.url().startsWith(baseURL) && bodies.push(response.body()));
  await blog(`${markup}${loader}`);
  if (markup) await rollIn(page.locator('body > :first-child'));
  await page.waitForLoadState('networkidle');
  const files = await Promise.all(bodies);
  const bytes = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  console.log(`${bytes} bytes gzip in ${files.length} files: ${markup || 'no element'}`);
  return { bytes, code: files.join('\n') };
}

const duel = (ruleset) => `<risus-combat ruleset="${ruleset}">Viking (4) vs Ogre (3)</risus-combat>`;

const BUDGETS = [
  ['no element', '', 1_500],
  ['a roller', '<risus-roller target="10">Viking (4)</risus-roller>', 12_000],
  ['an Equivalence roller', '<risus-roller ruleset="equivalence">Viking (4)</risus-roller>', 12_000],
  ['a Black Days duel', duel('black-days'), 40_000],
  ['an Equivalence duel', duel('equivalence'), 40_000],
];

for (const [name, markup, budget] of BUDGETS) {
  test(`a page with ${name} downloads at most ${budget} bytes`, async ({ page, blog, loader, baseURL }) => {
    const { bytes } = await download({ page, blog, loader, baseURL }, markup);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(budget);
  });
}

for (const [ruleset, own, other] of [
  ['black-days', blackDays, equivalence],
  ['equivalence', equivalence, blackDays],
]) {
  test(`a duel under ${ruleset} downloads none of the other’s rules`, async ({
    page,
    blog,
    loader,
    baseURL,
  }) => {
    const { code } = await download({ page, blog, loader, baseURL }, duel(ruleset));
    const found = (phrases) =>
      Object.values(phrases).filter(
        (phrase) => code.includes(phrase) && !Object.values(COMMON_PHRASES).includes(phrase),
      );
    expect(found(own).length).toBeGreaterThan(10);
    expect(found(other).filter((phrase) => !found(own).includes(phrase))).toEqual([]);
    // Each rule's code cites its own id.
    const cited = (id) => code.includes(`${id}/teams`) || code.includes(`${id}/combat`);
    expect(['black-days', 'equivalence'].filter(cited)).toEqual([ruleset]);
  });
}
