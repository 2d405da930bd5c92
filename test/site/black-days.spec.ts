import { expect, test } from '@playwright/test';
import { CHAPTERS } from '../../components/core/rules.ts';

const ELEMENTS = ['roller', 'combat', 'horde', 'character', 'odds', 'rule'].map((name) => `risus-${name}`);

for (const chapter of Object.keys(CHAPTERS['black-days'])) {
  test(`everything live in the ${chapter} chapter loads without an error`, async ({ page }) => {
    await page.goto(`black-days/${chapter}/`);
    const elements = await page.locator(`.rule :is(${ELEMENTS})`).elementHandles();
    expect(elements).not.toEqual([]);
    for (const element of elements) {
      await element.evaluate((one) => one.scrollIntoView({ behavior: 'instant' }));
      await page.waitForFunction(
        (one) => one.shadowRoot?.querySelector('button, input, [part~=error]'),
        element,
      );
    }
    expect((await page.locator('[part~=error]').allInnerTexts()).filter(Boolean)).toEqual([]);
  });
}

test('Thatcher’s blow is shown against no, soft and hard armour', async ({ page }) => {
  await page.goto('black-days/wounds/#hard-armor');
  const figure = page.locator('#hard-armor risus-rule [part~=figure]').last();
  await expect(figure).toContainText(/No armour.*Loses 2 dice and 7 Life Points/s);
  await expect(figure).toContainText(/Soft armour 2.*Loses 2 dice and 5 Life Points/s);
  await expect(figure).toContainText(/Hard armour 3.*Loses 1 die\./s);
});
