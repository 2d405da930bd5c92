// Every element, on pages that are stricter or stranger than our own.
import { expect } from '@playwright/test';
import { rollIn, test } from '../support/blog.ts';
import { embedFiles } from '../support/embed-files.ts';

const ELEMENTS = `<main><h1>A post</h1>
  <p>Roll <risus-roller target="10">Viking (4)</risus-roller> or <risus-roller>Stomp (4x8)</risus-roller>.</p>
  <risus-roller panel target="10">Ettin (3d10)</risus-roller>
  <risus-character>Odda: Ferrywoman (4), Fibber (2)<br>Hook: Owes the river a favour.</risus-character>
  <risus-character editable>Brann: Smith (4), Piper (1)</risus-character>
  <risus-combat options="wounds">Viking (4) and Page (2) vs Ogre (3)</risus-combat>
  <risus-horde count="40">Goblins</risus-horde>
  <risus-odds>Viking (4) vs Ogre (3)</risus-odds>
  <risus-rule name="black-days/hard-armor"></risus-rule>
</main>`;

async function playEverything(page) {
  for (const element of await page
    .locator('main :is(risus-roller, risus-character, risus-combat, risus-horde)')
    .all()) {
    if (!(await element.evaluate((live) => live.textContent)).includes('4x8')) await rollIn(element);
  }
}

for (const script of ['type="module" src="/embed/risus.js"', 'src="/embed/risus.all.js"']) {
  test(`default-src 'self' with Trusted Types has no complaint about ${script}`, async ({
    page,
    blog,
    faults,
  }) => {
    await blog(`${ELEMENTS}<script ${script}></script>`, {
      files: embedFiles(),
      headers: { 'Content-Security-Policy': "default-src 'self'; require-trusted-types-for 'script'" },
    });
    await playEverything(page);
    await page.waitForLoadState('networkidle');
    expect(faults).toEqual([]);
  });
}

for (const [name, media, style] of [
  ['a dark page on a light system', { colorScheme: 'light' }, 'background: #16161a; color: #ddd'],
  ['a light page on a dark system', { colorScheme: 'dark' }, 'background: #fff; color: #333'],
  ['forced colours', { colorScheme: 'dark', forcedColors: 'active' }, ''],
]) {
  test(`readable on ${name}`, async ({ page, blog, loader }) => {
    await page.emulateMedia({ ...media, reducedMotion: 'reduce' });
    await blog(`${ELEMENTS}${loader}`, { head: `<style>body { ${style} }</style>` });
    await playEverything(page);
    await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
    const { violations } = await page.evaluate(() => window.axe.run({ runOnly: ['color-contrast'] }));
    expect(violations.flatMap(({ nodes }) => nodes.map((node) => node.html + node.failureSummary))).toEqual(
      [],
    );
  });
}

test.describe('by touch at 360 px', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  for (const [markup, dice] of [
    ['<p>The <risus-roller>Serpent (40d6)</risus-roller> strikes.</p>', 40],
    ['<risus-character>Serpent (40d6)</risus-character>', 40],
    ['<risus-combat>Serpent (12d6) vs Ogre (3)</risus-combat>', 15],
    ['<risus-horde count="1000">Rats</risus-horde>', 8],
  ]) {
    test(`a tap shows every face of ${markup}`, async ({ page, blog, loader }) => {
      await blog(markup + loader);
      await page.locator('[part~=roll]').tap();
      const faces = page.locator('.die:not(button *)');
      await expect(faces).toHaveCount(dice);
      for (const die of await faces.all()) await expect(die).toBeInViewport({ ratio: 0.99 });
    });
  }
});
