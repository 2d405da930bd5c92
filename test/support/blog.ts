import { test as base } from '@playwright/test';
import { serve } from './serve.ts';

/** Playwright's `test`, with a blog on a second origin and a list of whatever goes wrong on the page. */
export const test = base.extend({
  /** The one script tag. */
  loader: ({ baseURL }, use) => use(`<script type="module" src="${baseURL}embed/risus.js"></script>`),

  /** Publishes a post with the given body, and opens it. */
  async blog({ page }, use) {
    const servers = [];
    await use(async (body, { head = '', headers = {}, files = {} } = {}) => {
      const post = `<!doctype html><html lang="en"><head><title>A post</title><meta name="viewport" content="width=device-width">${head}</head><body>${body}</body></html>`;
      const server = await serve({ '/': post, '/favicon.ico': '', ...files }, headers);
      servers.push(server);
      await page.goto(server.url);
    });
    for (const server of servers) server.close();
  },

  /** Uncaught errors, failed requests and breaches of a content security policy. */
  async faults({ page }, use) {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    await use(faults);
  },
});

/** Presses an element's first roll button, and returns the first roll that it reports. */
export async function rollIn(element) {
  await element.evaluate((live) => {
    live.firstRoll = new Promise((resolve) =>
      live.addEventListener('risus-roll', (event) => resolve(event.detail)),
    );
  });
  await element.locator('[part~=roll]').first().click();
  return element.evaluate((live) => live.firstRoll);
}
