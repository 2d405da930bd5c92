import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

export const isRoot = process.getuid?.() === 0;

/** The first of these programs that is on the PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

export function installFromDebian(...packages: string[]): void {
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const;
  if (!isRoot) throw new Error(`Install these first: sudo apt-get install ${packages.join(' ')}`);
  execFileSync('apt-get', ['update'], options);
  execFileSync('apt-get', ['install', '-y', '--no-install-recommends', ...packages], options);
}

function findChromium(): string | undefined {
  return (
    process.env.CHROME_PATH ||
    findProgram('chromium', 'chromium-browser', 'google-chrome') ||
    [chromium.executablePath(), '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'].find((path) =>
      existsSync(path),
    )
  );
}

/** The path of Chromium, which is installed first if the machine has none. */
export function chromiumPath(): string {
  if (!findChromium()) {
    if (isRoot && findProgram('apt-get')) installFromDebian('chromium', 'fonts-dejavu-core');
    else execFileSync('playwright', ['install', 'chromium'], { stdio: 'inherit', shell: true });
  }
  return findChromium()!;
}

/** The path of Firefox, which is installed from Debian if the machine has none. */
export function firefoxPath(): string {
  const find = (): string | undefined => process.env.FIREFOX_PATH || findProgram('firefox', 'firefox-esr');
  if (!find()) installFromDebian('firefox-esr');
  return find()!;
}
