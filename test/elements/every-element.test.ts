// What must hold of every element alike.
import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { scriptedDice } from '../../components/core/dice/scripted.ts';
import '../../components/index.ts';
import { heard, mount, part, press, settled, until, words } from './helpers.ts';

/** Each element's tag and attributes, and its text for one cliché. */
const ROLLING = {
  'risus-roller': (cliche) => cliche,
  'risus-roller panel': (cliche) => cliche,
  'risus-character': (cliche) => cliche,
  'risus-character editable': (cliche) => cliche,
  'risus-combat': (cliche) => cliche && `${cliche} vs Ogre (3)`,
};
const READING = { ...ROLLING, 'risus-odds': (cliche) => cliche };

/** Everything that matches, in shadow roots however deep. */
const deep = (root, selector) =>
  [...root.querySelectorAll('*'), root].flatMap((node) => [
    ...(node !== root && node.matches(selector) ? [node] : []),
    ...(node.shadowRoot ? deep(node.shadowRoot, selector) : []),
  ]);
const refusal = (element) => deep(element, '[part~=error]').map(words).join('');
const shown = (element) =>
  [element, ...deep(element, '*')]
    .flatMap((node) => node.shadowRoot ?? node.assignedNodes?.() ?? [])
    .map(words)
    .join(' ');
const faces = (element) => deep(element, '.die, [part~=total]').map((node) => node.outerHTML);

async function drawn(element) {
  await until(() => refusal(element) || deep(element, 'button, input').length);
  await settled(element);
  return element;
}

async function open(opening, text) {
  const element = await mount(`<${opening}></${opening.split(' ')[0]}>`);
  // As a framework does it: the text comes after the element is attached.
  element.textContent = text;
  await settled(element);
  return drawn(element);
}

describe('every element that rolls', () => {
  for (const [opening, textFor] of Object.entries({
    ...ROLLING,
    'risus-horde count="40"': () => 'Goblins',
  })) {
    it(`<${opening}> keeps its faces through a new attribute, a new theme and a move`, async () => {
      const element = await open(opening, textFor('Viking (6)'));
      await press(element);
      const before = faces(element);
      const rolls = heard(element);
      element.setAttribute('rules-url', 'https://example.com/');
      element.style.setProperty('--risus-accent', 'teal');
      element.parentNode.appendChild(document.createElement('div')).append(element);
      await settled(element);
      expect(before.length).to.be.above(4);
      expect(faces(element)).to.deep.equal(before);
      expect(rolls).to.deep.equal([]);
    });

    it(`<${opening}> announces the same total twice by keyboard, and keeps the focus`, async () => {
      const element = await open(opening, textFor('Viking (6)'));
      element.dice = ({ dice }) => ({ faces: Array(dice).fill(2), total: 2 * dice });
      const status = element.shadowRoot.querySelector('.unseen[role=status], .unseen[aria-live]');
      let announcements = 0;
      new MutationObserver(() => (announcements += words(status) ? 1 : 0)).observe(status, {
        childList: true,
        characterData: true,
        subtree: true,
      });
      const button = part(element, 'roll');
      button.focus();
      for (const expected of [1, 2]) {
        await sendKeys({ press: 'Enter' });
        await settled(element);
        expect(announcements).to.equal(expected);
        expect(element.shadowRoot.activeElement).to.equal(button);
      }
    });
  }

  for (const [opening, textFor] of Object.entries(ROLLING)) {
    it(`<${opening}> agrees with itself on the first roll of Ettin (3d10)`, async () => {
      const element = await open(opening, textFor('Ettin (3d10)'));
      const rolls = heard(element);
      element.dice = scriptedDice([
        [10, 7, 9],
        [1, 1, 1],
      ]);
      await press(element);
      expect(rolls[0]).to.deep.equal({ faces: [10, 7, 9], total: 26 });
      expect(words(part(element, 'total'))).to.equal('26');
      expect(deep(element, '.die').map(words).join(' ')).to.contain('10 7 9');
    });

    for (const [text, pool] of [
      ['Stomp (4D8)', { dice: 4, sides: 8 }],
      ['4 d 6', { dice: 4, sides: 6 }],
    ]) {
      it(`<${opening}> reads ${text} as meant`, async () => {
        const element = await open(opening, textFor(text));
        const asked = [];
        element.dice = (wanted) => (
          asked.push(wanted),
          { faces: Array(wanted.dice).fill(1), total: wanted.dice }
        );
        await press(element);
        expect(asked[0]).to.include(pool);
      });
    }
  }
});

describe('every element that reads a cliché', () => {
  for (const [opening, textFor] of Object.entries(READING)) {
    for (const [text, cause] of [
      ['Stomp (4x8)', /4x8/],
      ['4d0', /sides/],
      ['4.5d6', /whole number/],
      ['Ooze (-1)', /0 or more/],
      ['999999999d6', /1,000 dice/],
      ...(opening.includes('editable') ? [] : [['', /Try /]]),
    ]) {
      it(`<${opening}> names what is wrong with “${text}”, keeps it on show and recovers`, async () => {
        const element = await open(opening, textFor(text));
        await until(() => refusal(element));
        expect(refusal(element)).to.match(cause);
        expect(element.shadowRoot.querySelector('slot').assignedNodes().map(words).join('')).to.equal(
          textFor(text),
        );
        element.textContent = textFor('Mended (2)');
        await until(() => !refusal(element));
        await drawn(element);
        expect(shown(element)).to.contain('Mended');
      });
    }
  }

  for (const [opening, textFor] of Object.entries({
    ...READING,
    'risus-horde count="40"': (text) => text.replace(/ \(\w+\)$/, ''),
  })) {
    it(`<${opening}> shows a hostile name as text`, async () => {
      const element = await open(opening, textFor('<img src=x onerror=alert(1)> [url] (4)'));
      await until(() => shown(element).includes('<img src=x onerror=alert(1)> [url]'));
      if (part(element, 'roll')) await press(element);
      expect(deep(element, 'img')).to.deep.equal([]);
    });

    for (const text of [`${'W'.repeat(80)} (4)`, 'Serpent (40d6)']) {
      it(`<${opening}> fits ${text.slice(-14)} in 320 px`, async () => {
        const element = await open(opening, textFor(text));
        await until(() => shown(element).includes(text.slice(0, 7)));
        const page = element.parentNode;
        page.style.width = '304px';
        if (part(element, 'roll')) await press(element);
        for (const details of deep(element, 'details')) details.open = true;
        await settled(element);
        const { right } = page.getBoundingClientRect();
        const outside = deep(element, 'button, input, select, summary, .die').filter(
          (control) => control.getBoundingClientRect().right > right + 1,
        );
        expect(outside.map(({ outerHTML }) => outerHTML)).to.deep.equal([]);
        expect(page.scrollWidth).to.equal(304);
      });
    }
  }
});
