import { globSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { rollIn, test } from '../support/blog.ts';

const VIKING = '<risus-roller>Viking (4)</risus-roller>';

test('one script tag rolls on a page from another origin', async ({ page, blog, loader, faults }) => {
  await blog(`<p>Roll <risus-roller target="4">Viking (4)</risus-roller> to board.</p>${loader}`);
  const { faces, total } = await rollIn(page.locator('risus-roller'));
  expect(faces).toHaveLength(4);
  await expect(page.locator('[part=total]')).toHaveText(String(total));
  await expect(page.locator('[part=verdict]')).toHaveText('succeeds against 4');
  expect(faults).toEqual([]);
});

test('an element added later is fetched and rolls', async ({ page, blog, loader }) => {
  await blog(loader);
  await page.evaluate((markup) => document.body.insertAdjacentHTML('beforeend', markup), VIKING);
  expect((await rollIn(page.locator('risus-roller'))).faces).toHaveLength(4);
});

for (const file of ['risus.js', 'risus.all.js']) {
  test(`${file} knows every element`, async ({ page, blog, baseURL }) => {
    const tags = globSync('components/*/define.ts').map((path) => `risus-${basename(dirname(path))}`);
    const markup = tags.map((tag) => `<${tag}></${tag}>`).join('');
    await blog(`${markup}<script type="module" src="${baseURL}embed/${file}"></script>`);
    await expect(page.locator('body > :defined:not(script)')).toHaveCount(tags.length);
  });
}

test('a stand-in passes on the attributes that we know, and no others', async ({ page, blog, loader }) => {
  await blog(
    `<span data-risus="roller" data-ruleset="equivalence" data-target="0" data-onclick="x()" data-style="color: red">Sorcerer (40)</span>
     <span data-risus="no such">Left alone (2)</span>
     <div contenteditable><span data-risus="roller">Being edited (2)</span></div>${loader}`,
  );
  const roller = page.locator('risus-roller');
  expect(Math.max(...(await rollIn(roller)).faces)).toBeLessThanOrEqual(3);
  expect(await roller.evaluate((live) => live.getAttributeNames())).toEqual(['ruleset', 'target']);
  await expect(page.getByText('Left alone (2)')).toBeVisible();
});

test('rule links lead to the site that the loader came from', async ({ page, blog, loader, baseURL }) => {
  await blog(`<risus-roller panel>Viking (4)</risus-roller>${loader}`);
  await expect(page.getByRole('link', { name: 'Pumping' })).toHaveAttribute(
    'href',
    `${baseURL}black-days/rolling/#pumping`,
  );
});

test('the script from three addresses gives one set of controls', async ({
  page,
  blog,
  loader,
  baseURL,
  faults,
}) => {
  const second = loader.replace('127.0.0.1', 'localhost');
  await blog(
    `${loader}${second}<script src="${baseURL}embed/risus.all.js"></script>${VIKING}<span data-risus="roller">Ogre (3)</span>`,
  );
  await page.waitForLoadState('networkidle');
  await expect(page.getByRole('button')).toHaveCount(2);
  expect((await rollIn(page.locator('risus-roller').last())).faces).toHaveLength(3);
  expect(faults).toEqual([]);
});

test('every element survives the script from two addresses', async ({ page, blog, loader, faults }) => {
  await blog(`${loader}${loader.replace('127.0.0.1', 'localhost')}
    <risus-character editable>Odda: Fibber (5)</risus-character>
    <risus-combat>Knight (6) vs Ogre (3)</risus-combat>
    <risus-horde count="1000">Rats</risus-horde>
    <risus-odds>Viking (4) vs Ogre (3)</risus-odds>
    <risus-rule name="black-days/hard-armor"></risus-rule>`);
  for (const [name, dice] of Object.entries({ character: 5, combat: 6, horde: 8 })) {
    await expect(page.locator(`risus-${name} [part~=roll]`), name).toHaveCount(1);
    expect((await rollIn(page.locator(`risus-${name}`))).faces, name).toHaveLength(dice);
  }
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveCount(1);
  await expect(page.getByRole('button', { name: 'Step through' })).toHaveCount(1);
  await expect(page.locator('risus-odds').getByText('89.5%').first()).toBeVisible();
  expect(faults).toEqual([]);
});

test('the single file, in the head of a file:// page, reads text that is parsed after it', async ({
  page,
  faults,
}) => {
  const folder = await mkdtemp(join(tmpdir(), 'risus-'));
  await writeFile(join(folder, 'risus.all.js'), await readFile('dist/embed/risus.all.js'));
  // The inner script stops the parser halfway through the text.
  await writeFile(
    join(folder, 'wiki.html'),
    `<!doctype html><meta charset="windows-1252"><script src="risus.all.js"></script>
     <risus-roller panel>Viking <script>void 0</script>(4)</risus-roller>
     <risus-character>Clich&eacute;s: Fibber <script>void 0</script>(5)</risus-character>
     <risus-combat>Knight (6) vs <script>void 0</script>Ogre (3)</risus-combat>
     <risus-horde>1<script>void 0</script>,000 rats</risus-horde>
     <risus-odds>Viking (4) vs <script>void 0</script>Ogre (3)</risus-odds>`,
  );
  await page.goto(pathToFileURL(join(folder, 'wiki.html')).href);
  for (const [name, dice] of Object.entries({ roller: 4, character: 5, combat: 6, horde: 8 }))
    expect((await rollIn(page.locator(`risus-${name}`))).faces, name).toHaveLength(dice);
  await expect(page.locator('risus-odds').getByText('89.5%').first()).toBeVisible();
  await expect(page.locator('risus-roller').getByText('Pumping')).toBeVisible();
  // The page is not UTF-8, and the script's accents must still be its own.
  expect(await page.locator('risus-character').evaluate((live) => live.sheet.name)).toBe(null);
  await expect(page.getByRole('link')).toHaveCount(0);
  expect(faults).toEqual([]);
  await rm(folder, { recursive: true });
});

test('given a selector, the ratings in old posts roll', async ({ page, blog, baseURL }) => {
  await blog(
    `<nav>March (4)</nav><div class="post"><p>Odda is a Ferrywoman (4), born in the flood (1998).</p></div>
     <script type="module" src="${baseURL}embed/risus.js" data-risus-ratings=".post" data-ruleset="equivalence"></script>`,
  );
  await expect(page.locator('risus-roller')).toHaveAttribute('ruleset', 'equivalence');
  expect((await rollIn(page.locator('.post risus-roller'))).faces).toHaveLength(4);
});
