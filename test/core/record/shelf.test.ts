import { beforeEach, expect, test } from 'vitest';
import { scriptedDice } from '../../../components/core/dice/scripted.ts';
import { fightFormat } from '../../../components/core/record/fight-format.ts';
import { playAction, undoAction } from '../../../components/core/record/record.ts';
import { Shelf } from '../../../components/core/record/shelf.ts';
import { blackDays, fight, MemoryStore, press } from './helpers.ts';

let store;
let clock;
beforeEach(() => {
  [store, clock] = [new MemoryStore(), 0];
});

/** A tab that has just loaded the page. */
function tab(source = 'duel', key = 'bridge') {
  const shelf = new Shelf(store, key, fightFormat);
  const saved = shelf.open(source);
  return { shelf, saved, save: (record) => shelf.save(record, ++clock) };
}

const pass = (record) => playAction(record, { type: 'pass', who: 0 }, blackDays);

test('nothing is stored until something is saved, and then the undo history comes back too', () => {
  const { saved, save } = tab();
  expect([saved, store.length]).toEqual([undefined, 0]);
  const record = press(fight(), 3);
  save(record);
  undoAction(record);
  save(record);
  expect(tab().saved).toEqual(record);
});

test('a new action after undoing leaves no stale rows', () => {
  const { save } = tab();
  const record = press(fight(), 3);
  save(record);
  const rows = store.length;
  while (undoAction(record));
  save(press(record, 1, scriptedDice([4, 18])));
  expect([tab().saved, store.length]).toEqual([record, rows - 2]);
});

test('keys that begin alike stay apart', () => {
  tab('duel', 'a:1').save(press(fight()));
  const other = tab('duel', 'a');
  expect([other.saved, other.shelf.others()]).toEqual([undefined, []]);
});

test('saving the 5,000th action, even after a reload, writes about as much as the tenth', () => {
  const cost = ({ save }, record) => {
    pass(record);
    store.written = 0;
    save(record);
    return store.written;
  };
  const [first, record] = [tab(), fight()];
  while (record.position < 9) cost(first, record);
  const tenth = cost(first, record);
  while (record.position < 4999) cost(first, record);
  const reloaded = tab();
  expect(cost(reloaded, reloaded.saved)).toBeLessThan(tenth + 40);
  expect(tab().saved.position).toBe(5000);
});

test('full storage leaves the last save whole, and the next save catches up', () => {
  const { save } = tab();
  const record = fight();
  for (let count = 0; count < 3; count++) pass(record);
  save(record);
  const before = new Map(store.items);
  while (undoAction(record));
  press(record, 3);
  store.quota = store.size + 800;
  expect(() => save(record)).toThrow('Full');
  expect(store.items).toEqual(before);
  store.quota = Infinity;
  save(record);
  expect(tab().saved).toEqual(record);
});

test.each([
  ['a garbled head', () => store.setItem('risus:bridge:1', '{"form'), /damaged/],
  ['no head', () => store.removeItem('risus:bridge:1'), /damaged/],
  ['a garbled row', () => store.setItem('risus:bridge:1:entries1:1', '7'), /entries\.1 is not valid/],
  ['a lost row', () => store.removeItem('risus:bridge:1:entries1:0'), /part of it is missing/],
  [
    'a newer version',
    () =>
      store.setItem('risus:bridge:1', store.getItem('risus:bridge:1').replace('"version":1', '"version":2')),
    /newer version/,
  ],
])('a save with %s is left as it was, and play is saved beside it', (_, damage, message) => {
  tab().save(press(fight(), 2));
  damage();
  const before = [...store.items];
  const { shelf, saved, save } = tab();
  expect(saved).toBeUndefined();
  expect(shelf.others()[0].fault).toMatch(message);
  const record = press(fight());
  save(record);
  expect([...store.items].slice(0, before.length)).toEqual(before);
  expect(tab().saved).toEqual(record);
});

test('a tab follows another that has moved on', () => {
  const [first, second] = [tab(), tab()];
  const record = press(fight(), 2);
  first.save(record);
  const followed = second.shelf.follow();
  expect(followed).toEqual(record);
  expect(second.save(press(followed))).toBe(false);
  expect(first.shelf.follow().position).toBe(3);
});

test('two tabs that both move keep both fights', () => {
  tab().save(press(fight()));
  const [first, second] = [tab(), tab()];
  pass(first.saved);
  expect(first.save(first.saved)).toBe(false);
  expect(second.save(press(second.saved))).toBe(true);
  const { shelf, saved } = tab();
  expect(saved).toEqual(second.saved);
  expect(shelf.take(shelf.others()[0].slot)).toEqual(first.saved);
});

test('edited text starts afresh, and the earlier game can still be opened', () => {
  const earlier = press(fight(), 2);
  tab('old text').save(earlier);
  const { shelf, saved, save } = tab('new text');
  expect(saved).toBeUndefined();
  save(press(fight('Viking (4) vs Troll (5)')));
  const [other] = shelf.others();
  expect(other.label.title).toBe('Viking against Ogre');
  expect(shelf.take(other.slot)).toEqual(earlier);
});
