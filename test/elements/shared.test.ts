import { expect } from 'chai';
import '../../components/roller/define.ts';
import { siteLink } from '../../components/shared/rule-link.ts';
import { textOf } from '../../components/shared/text.ts';
import { heard, mount, part, press, settled, words } from './helpers.ts';

describe('an element’s text', () => {
  for (const [markup, text] of [
    ['Odda<br>\nViking (4)<br><br>Poet (1)', 'Odda\nViking (4)\nPoet (1)'],
    ['<p>Odda</p><ul><li><b>Viking</b> (4)</li><li>Poet (1)</li></ul>', 'Odda\nViking (4)\nPoet (1)'],
    [
      '<table><tr><td>Viking</td><td>(4)</td></tr><tr><td>Poet</td><td>(1)</td></tr></table>',
      'Viking  (4)\nPoet  (1)',
    ],
    ['Viking<!-- a note --> (4)<style>p{}</style><script>1</script>', 'Viking (4)'],
    [
      '<risus-character>Odda<br>Viking (4)</risus-character> vs <risus-horde count="40">Goblins</risus-horde>',
      '---\nOdda\nViking (4)\n---\nvs\n---\n40 Goblins\n---',
    ],
  ]) {
    it(`reads ${markup}`, () => {
      expect(textOf(new DOMParser().parseFromString(markup, 'text/html').body).trim()).to.equal(text);
    });
  }

  it('is followed when it is set late, edited in place or mended', async () => {
    const roller = await mount('<risus-roller></risus-roller>');
    const rolls = heard(roller);
    roller.textContent = 'Viking (4)';
    await settled(roller);
    await press(roller);
    roller.firstChild.data = 'Viking (x)';
    await settled(roller);
    expect(part(roller, 'error')).not.to.equal(null);
    roller.firstChild.data = 'Viking (2)';
    await settled(roller);
    expect(part(roller, 'total')).to.equal(null);
    await press(roller);
    expect(rolls.map(({ faces }) => faces.length)).to.deep.equal([4, 2]);
  });

  it('may be 100,000 characters long, and no longer', async () => {
    const roller = await mount(`<risus-roller>${'a'.repeat(99_996)} (4)</risus-roller>`);
    expect(part(roller, 'error')).to.equal(null);
    roller.prepend('a');
    await settled(roller);
    expect(words(part(roller, 'error'))).to.contain('The limit is 100,000 characters');
  });
});

describe('links to the rules', () => {
  it('start from rules-url, with or without its last slash', () => {
    for (const rulesUrl of ['https://example.org/risus', 'https://example.org/risus/']) {
      expect(siteLink({ rulesUrl }, 'gm/')).to.equal('https://example.org/risus/gm/');
    }
    expect(siteLink({ rulesUrl: '/risus/' }, 'gm/')).to.equal(`${location.origin}/risus/gm/`);
  });

  it('are left out when there is no address, or when it is not a page', () => {
    for (const rulesUrl of [undefined, 'http://[', 'javascript://x/%0Aalert(1)//', 'data:text/html,']) {
      expect(siteLink({ rulesUrl }, 'gm/')).to.equal(undefined);
    }
  });
});
