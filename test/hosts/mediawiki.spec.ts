import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { expectToRoll, freePort, need, test } from './host.ts';

const MEDIAWIKI = '/usr/share/mediawiki';

test('MediaWiki', async ({ page, host, snippets }) => {
  need({ mediawiki: MEDIAWIKI, 'php-cli': '/usr/bin/php', 'php-sqlite3': '/usr/share/doc/php-sqlite3' });
  const { setUp, post } = await snippets('MediaWiki');
  const address = `127.0.0.1:${await freePort()}`;
  const env = { MW_CONFIG_FILE: join(host.folder, 'LocalSettings.php') };
  const maintain = (script, args, input) =>
    host.run('php', [`${MEDIAWIKI}/maintenance/${script}.php`, ...args], {
      input,
      env: { ...process.env, ...env },
    });

  maintain('install', [
    ...['--dbtype=sqlite', `--dbpath=${host.folder}`, `--confpath=${host.folder}`],
    ...[`--server=http://${address}`, '--scriptpath=', `--pass=${randomUUID()}`, 'Wiki', 'Admin'],
  ]);
  maintain('edit', ['--user=Admin', 'MediaWiki:Common.js'], setUp[0]);
  maintain('edit', ['--user=Admin', 'Odda'], `Meet ''Odda''.\n\n${post}`);
  host.start('php', ['-S', address, '-t', MEDIAWIKI], env);
  await expectToRoll(page, `http://${address}/index.php?title=Odda`);
});
