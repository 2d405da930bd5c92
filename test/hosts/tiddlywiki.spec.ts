import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expectToRoll, test } from './host.ts';

test('TiddlyWiki, from a file', async ({ page, host, snippets, request }) => {
  const { setUp, post } = await snippets('TiddlyWiki');
  const [download, rawMarkup] = setUp;
  host.write('package.json', '{}');
  host.run('npm', ['install', 'tiddlywiki@5.4.1']);
  const tiddlywiki = (...args) => host.run('node_modules/.bin/tiddlywiki', ['wiki', ...args]);

  tiddlywiki('--init', 'empty');
  host.write('wiki/tiddlers/Risus.tid', `title: Risus\ntags: $:/tags/RawMarkup\n\n${rawMarkup}`);
  host.write('wiki/tiddlers/Odda.tid', `title: Odda\n\nMeet //Odda//.\n\n${post}`);
  tiddlywiki('--build', 'index');
  host.write('wiki/output/risus.all.js', await (await request.get(download)).body());
  await expectToRoll(page, `${pathToFileURL(join(host.folder, 'wiki/output/index.html'))}#Odda`);
});
