import { html, nothing } from 'lit';
import type { Action, MoveType } from '../../core/combat/action.ts';
import { offersFor } from '../../core/combat/menu.ts';
import type { FightState } from '../../core/combat/state.ts';
import type { RisusError } from '../../core/error.ts';
import { fieldsView } from '../../shared/field.ts';
import type { Fight } from '../fight.ts';
import { refusalView } from '../prompt.ts';
import { chipsView, moveForm, whoView } from './move-form.ts';
import { readNewcomers } from './newcomers.ts';
import type { Panel } from './panels.ts';
import { withMenu } from './with-menu.ts';

function sideOptions({ pips, fighters }: FightState): { value: number; label: string }[] {
  return [...pips, 0].map((_, side) => {
    const first = fighters.find((fighter) => fighter.side === side && fighter.out !== 'removed');
    return { value: side, label: first ? `With ${first.name}` : `A new side (${side + 1})` };
  });
}

/** What only the GM does: change numbers and options, and bring combatants on or take them off. */
export function refereePanel(): Panel {
  let type: MoveType = 'overrule';
  let who: number | undefined;
  let edited: { action: Action; state: FightState } | undefined;
  let refusal: RisusError | undefined;
  const newcomers = { text: '', side: 1 };

  /** Keeps a refusal beside the button that was pressed. */
  const run = (fight: Fight, change: () => void): void => {
    fight.attempt(change);
    refusal = fight.refusal;
    fight.refusal = undefined;
  };
  const apply = (fight: Fight, action: Action): void => {
    if (!fight.play(action)) throw fight.refusal;
  };

  const addView = (fight: Fight): unknown =>
    html`${fieldsView(
        [
          {
            kind: 'text',
            key: 'text',
            label: 'Newcomers',
            multiline: true,
            hint: 'A line or a sheet each: Troll (5), 40 goblins, 3 Dock Toughs (2 each).',
          },
          { kind: 'choice', key: 'side', label: 'Side', options: sideOptions(fight.state) },
        ],
        newcomers,
        (key, value) => run(fight, () => Object.assign(newcomers, { [key]: value })),
      )}
      <button
        class="primary"
        @click=${() =>
          run(fight, () => {
            apply(fight, { type: 'add', entrants: readNewcomers(newcomers.text), side: newcomers.side });
            newcomers.text = '';
          })}
      >
        Add to the fight
      </button>`;

  return withMenu((fight, menu) => {
    const { state, rules } = fight;
    const present = state.fighters.filter(({ out }) => out !== 'removed' && out !== 'dismissed');
    const fighter = present.find(({ id }) => id === who) ?? present[0];
    const offers = fighter
      ? offersFor(state, rules, menu, fighter.id).filter(({ group }) => group === 'gm')
      : [];
    const offer = offers.find(({ action }) => action.type === type);
    const action = edited?.state === state ? edited.action : offer?.action;
    const choose = (change: () => void): void => {
      edited = undefined;
      run(fight, change);
    };
    const chips = [...offers, { label: 'Add combatants', action: { type: 'add' as const } }].map(
      ({ label, action }) => ({
        label,
        on: action.type === (offer ? type : 'add'),
        pick: () => choose(() => (type = action.type)),
      }),
    );
    return html`${chipsView('The GM steps in', chips)}
    ${
      offer && action
        ? html`<div class="form stack">
            ${'who' in action ? whoView(present, fighter!.id, (id) => choose(() => (who = id))) : nothing}
            ${moveForm(fight, menu, action, (changed) => run(fight, () => (edited = { action: changed, state })))}
            <button class="primary" @click=${() => run(fight, () => apply(fight, action))}>
              ${type === 'remove' ? `Remove ${fighter!.name}` : 'Apply'}
            </button>
          </div>`
        : addView(fight)
    }
    ${refusalView(fight, refusal)}`;
  });
}
