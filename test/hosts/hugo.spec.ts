import { expectToRoll, need, test } from './host.ts';

test('Hugo', async ({ page, host, snippets }) => {
  need({ hugo: '/usr/bin/hugo' });
  const { setUp, post } = await snippets('Hugo');
  host.write('hugo.toml', `title = 'A blog'\n${setUp[0]}`);
  host.write('layouts/_default/single.html', '<!doctype html><title>{{ .Title }}</title>{{ .Content }}');
  host.write('content/odda.md', `---\ntitle: Odda\n---\n\nMeet *Odda*.\n\n${post}\n`);
  host.run('hugo', []);
  await expectToRoll(page, `${await host.serve('public')}odda/`);
});
