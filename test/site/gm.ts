import { expect } from '@playwright/test';

export const PHONE = { width: 360, height: 740 };

/** The table on the GM screen, worked as a GM would. */
export function gmScreen(page) {
  const table = page.locator('gm-table');
  const fight = table.locator('risus-combat');
  const button = (name) => table.getByRole('button', { name, exact: true });
  return {
    table,
    fight,
    button,
    heading: table.locator('h2'),
    news: table.locator('header .lines'),
    box: table.getByRole('textbox', { name: /^Paste the/ }),
    roll: fight.locator('[part~=roll]'),
    error: table.locator('[part~=error]'),
    tap: (name) => button(name).click(),
    card: (name) => fight.locator('[part~=combatant]', { has: page.locator('.name', { hasText: name }) }),
    /** Some numbers of one combatant. */
    fighter: (name) => fight.evaluate(({ state }, name) => state.fighters.find((f) => f.name === name), name),

    async start(text) {
      await this.box.fill(text);
      await this.tap('Start the fight');
      await expect(this.roll).toBeVisible();
    },
    /** From now on whoever matches rolls only this face, and everybody else only that. */
    rig: (pattern, theirs, others) =>
      fight.evaluate(
        (element, [pattern, theirs, others]) => {
          element.dice = ({ dice }, { who }) => {
            const face = new RegExp(pattern).test(who) ? theirs : others;
            return { faces: Array(dice).fill(face), total: dice * face };
          };
        },
        [pattern, theirs, others],
      ),
    async type(...rolls) {
      for (const roll of rolls) {
        await expect(table.locator('input[inputmode=decimal]')).toBeFocused();
        await expect(table.locator('input[inputmode=decimal]')).toHaveValue('');
        await page.keyboard.type(String(roll));
        await page.keyboard.press('Enter');
      }
    },
    async save() {
      const [download] = await Promise.all([page.waitForEvent('download'), this.tap('Save as file')]);
      return download.path();
    },
    async load(file) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), this.tap('Import a file')]);
      await chooser.setFiles(file);
    },
  };
}

export async function copiedLink(page, within) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await within.getByRole('button', { name: 'Copy link' }).click();
  await expect(within.getByText('Link copied')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

export const storage = (page) => page.evaluate(() => ({ ...localStorage }));
