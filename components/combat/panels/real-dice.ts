import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Action } from '../../core/combat/action.ts';
import type { FightState } from '../../core/combat/state.ts';
import type { Dice } from '../../core/dice/dice.ts';
import { facesOf, type Pool } from '../../core/dice/pool.ts';
import { acceptRoll, type GivenRoll, scriptedDice } from '../../core/dice/scripted.ts';
import { ask, labelOf, Wanted } from '../../core/dice/wanted.ts';
import { RisusError } from '../../core/error.ts';
import { parseRoll } from '../../core/notation/roll.ts';
import type { Fight } from '../fight.ts';
import { refusalView } from '../prompt.ts';

interface Asking {
  state: FightState;
  /** What the main button would have played. If that changes, the rolls so far were for something else. */
  plan: string;
  action: Action;
  given: GivenRoll[];
  wanted: Wanted;
  text: string;
  refusal?: RisusError;
}

/** A helper's lone figure is what they add, and their whole total is the likeliest slip. */
function checkShare({ rules }: Fight, share: number, pool: Pool): void {
  const possible = facesOf(pool).some((face) => {
    const count = share / rules.helperShare([face]);
    return (
      Number.isInteger(count) && count <= pool.dice && rules.helperShare(Array(count).fill(face)) === share
    );
  });
  if (share && !possible) {
    throw new RisusError(
      `A helper cannot add ${share}. Type the faces, or only what they add.`,
      rules.cites.teams,
    );
  }
}

/** Takes each roll of an action from the table. Nothing changes until the last one is in. */
export class RealDice {
  #asking?: Asking | undefined;

  #current({ state, action }: Fight): Asking | undefined {
    const asking = this.#asking;
    return asking?.state === state && asking.plan === JSON.stringify(action) ? asking : undefined;
  }

  gather(fight: Fight, action: Action): void {
    const asking = this.#current(fight);
    const same = asking && JSON.stringify(asking.action) === JSON.stringify(action);
    this.#play(fight, action, same ? asking.given : [], ask);
  }

  #play(fight: Fight, action: Action, given: GivenRoll[], rest: Dice): void {
    try {
      fight.commit(action, scriptedDice(given, rest));
      if (this.#asking) fight.host.focus();
      this.#asking = undefined;
    } catch (wanted) {
      if (!(wanted instanceof Wanted)) throw wanted;
      this.#asking = {
        state: fight.state,
        plan: JSON.stringify(fight.action),
        action,
        given,
        wanted,
        text: '',
      };
      fight.host.announce(labelOf(wanted));
      fight.host.focus('.typed input');
    }
  }

  view(fight: Fight): unknown {
    const { host } = fight;
    const asking = this.#current(fight);
    if (!asking) {
      return html`<p class="muted unprinted">Real dice are on: each press asks what was rolled.</p>`;
    }
    const { action, given, wanted, text, refusal } = asking;
    const { pool, occasion } = wanted;
    const go = (rolls: () => GivenRoll[], rest = ask): void => {
      fight.attempt(() => this.#play(fight, action, [...given, ...rolls()], rest));
      if (fight.refusal) asking.refusal = fight.refusal;
      fight.refusal = undefined;
    };
    const enter = (): void =>
      go(() => {
        const roll = parseRoll(asking.text, pool);
        acceptRoll(roll, pool, occasion);
        if (occasion?.share && typeof roll === 'number') checkShare(fight, roll, pool);
        return [roll];
      });
    const rollOne = (): void => {
      const { faces, total } = host.element.dice(pool, occasion);
      go(() => [faces.length ? faces : total]);
    };
    const cancel = (): void => {
      this.#asking = undefined;
      host.announce('Cancelled.');
      host.focus();
    };
    const onKey = (event: KeyboardEvent): void => {
      const act = { Enter: enter, Escape: cancel }[event.key];
      if (!act) return;
      // Or the same key would go on to press the button that takes the focus.
      event.preventDefault();
      act();
    };
    return html`<div class="typed question stack">
      <div class="row">
        <label class="field">
          <b>${labelOf(wanted)}</b>
          <input
            inputmode="decimal"
            autocomplete="off"
            placeholder=${occasion?.share ? 'Faces, or what they add' : 'Total, or faces'}
            .value=${live(text)}
            @input=${({ target }: Event) => (asking.text = (target as HTMLInputElement).value)}
            @keydown=${onKey}
          />
        </label>
        <button class="primary" @click=${enter}>Enter</button>
      </div>
      ${refusalView(fight, refusal)}
      <div class="chips">
        <button @click=${rollOne}>Roll this one</button>
        <button @click=${() => go(() => [], host.element.dice)}>Roll the rest</button>
        <button @click=${cancel}>Cancel</button>
      </div>
    </div>`;
  }
}
