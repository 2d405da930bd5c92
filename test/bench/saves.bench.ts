import { fightFormat } from '../../components/core/record/fight-format.ts';
import { redoAction, undoAction } from '../../components/core/record/record.ts';
import { Shelf } from '../../components/core/record/shelf.ts';
import { seededDice } from '../../components/core/dice/seeded.ts';
import { fight, MemoryStore, press } from '../core/record/helpers.ts';
import { median, milliseconds, type Row } from './row.ts';

function time(work, runs) {
  return median(
    Array.from({ length: runs }, () => {
      const start = performance.now();
      work();
      return performance.now() - start;
    }),
  );
}

/** Storage is a Map here, so these are our own costs without the browser's. */
function costsAfter(actions) {
  const store = new MemoryStore();
  const shelf = new Shelf(store, 'bench', fightFormat);
  const dice = seededDice(1);
  const record = press(fight('20 Knights (200 each) vs 20 Ogres (200 each)'), actions, dice);
  shelf.save(record, 0);
  const load = time(() => new Shelf(store, 'bench', fightFormat).open(''), 5);
  const undo = time(() => {
    for (const move of [undoAction, redoAction]) {
      move(record);
      shelf.save(record, 0);
    }
  }, 201);
  const play = time(() => shelf.save(press(record, 1, dice), 0), 201);
  return { load, undo, play };
}

export default async function (): Promise<Row[]> {
  costsAfter(500);
  const [short, long] = [costsAfter(500), costsAfter(5000)];
  const row = (work, key, most): Row => ({
    work: `${work}, after 500 and 5,000 actions`,
    ours: `${milliseconds(short[key])} and ${milliseconds(long[key])}`,
    goal: `Under ${most}× the first`,
    met: long[key] < most * short[key],
  });
  return [
    row('Play an exchange and save it', 'play', 2),
    row('Undo, redo and save both', 'undo', 2),
    row('Load and check a saved fight', 'load', 12),
  ];
}
