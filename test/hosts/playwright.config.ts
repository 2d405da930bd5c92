import { defineConfig } from '@playwright/test';
import site from '../../playwright.config.ts';

export default defineConfig({
  ...site,
  testDir: '.',
  outputDir: '../../test-results/hosts',
  // A first run installs the hosts.
  timeout: 900_000,
  workers: 1,
  webServer: { ...site.webServer, cwd: '../..' },
});
