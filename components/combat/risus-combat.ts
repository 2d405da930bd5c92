import { type CSSResult, html } from 'lit';
import { property } from 'lit/decorators.js';
import { startFight } from '../core/combat/resolve.ts';
import type { FightState } from '../core/combat/state.ts';
import { cryptoDice, type Dice } from '../core/dice/dice.ts';
import { isPlainDuel, loadFight } from '../core/notation/duel.ts';
import { type FightRecord, newRecord } from '../core/record/record.ts';
import { loadUnrefereed } from '../core/rulesets.ts';
import { controls } from '../shared/controls.ts';
import { diceStyles } from '../shared/dice-faces.ts';
import { RisusElement } from '../shared/element.ts';
import type { Keeper } from '../shared/keeper.ts';
import { theme } from '../shared/theme.ts';
import { sidesView } from './cards.ts';
import { exchangeView } from './exchange.ts';
import { Fight, type Host } from './fight.ts';
import { logView, type Paging } from './log.ts';
import type { Panels } from './panels/panels.ts';
import { promptView } from './prompt.ts';
import { styles } from './styles.ts';

const TOOLS = ['Moves', 'Odds', 'Real dice', 'GM', 'Share'] as const;
export type Tool = (typeof TOOLS)[number] | 'Pump';

/**
 * Tracks a fight under either ruleset: one press an exchange, with every other move a tap away.
 *
 * @tag risus-combat
 * @slot - The fight: `Viking (4) vs Ogre (3)`, a combatant a line, or nested characters and hordes.
 * @fires {RollEvent} risus-roll - For each pool rolled, with `{ faces, total }`.
 * @fires {EndEvent} risus-end - When the fight ends, with `{ winner }`: the side's index, or `null`.
 * @fires {Event} risus-change - After every action, undo, redo or restart. Read `record` or `state` for the result.
 * @fires {Event} risus-real-dice - When the reader turns real dice on or off. Read `realDice` for which.
 * @csspart card - The frame around it all.
 * @csspart roll - The button that plays the next exchange, or gives the plain answer to a question.
 * @csspart prompt - That button, with the pump or the other answers.
 * @csspart pumps - The pumps for the next roll, once they are asked for.
 * @csspart recap - The latest result in a line, inside the prompt. Hidden unless you give it `display: flex`.
 * @csspart sides - All the combatants.
 * @csspart combatant - One combatant's card.
 * @csspart crowd - The picture of a horde.
 * @csspart exchange - The latest roll.
 * @csspart dice - The faces rolled.
 * @csspart total - Each party's total in the latest roll.
 * @csspart log - What has happened, and by which rule.
 * @csspart undo - The button that takes back an action.
 * @csspart redo - The button that plays it again, with the same rolls.
 * @csspart restart - The button that goes back to the start.
 */
export class RisusCombat extends RisusElement {
  static override styles = [theme, controls, diceStyles, styles];

  /** Optional rules to switch on, such as `wounds lethality`. */
  @property() options?: string;
  /** Keeps the fight in this browser, under this name. Nothing is stored without it. */
  @property({ attribute: 'storage-key' }) storageKey?: string;
  /** Asks for each roll to be typed in. The reader can turn it on and off. */
  @property({ attribute: 'real-dice', type: Boolean }) realDice = false;
  /** Where rolls come from. Set it to `seededDice(1)` for repeatable ones. */
  dice: Dice = cryptoDice;

  #handed?: FightRecord | undefined;
  #fight?: Fight | undefined;
  #panels?: Panels;
  #keeper?: Keeper<FightRecord> | undefined;

  readonly #host: Host = {
    element: this,
    announce: (words) => this.announce(words),
    redraw: () => this.requestUpdate(),
    focus: (selector = '[part=roll]') =>
      void this.updateComplete.then(() => this.renderRoot.querySelector<HTMLElement>(selector)?.focus()),
    changed: () => {
      this.#keeper?.save(this.record!);
      this.#emitChange();
    },
  };

  readonly #paging: Paging = {
    page: 0,
    turn: (page) => {
      this.#paging.page = page;
      this.requestUpdate();
    },
  };

  /** The fight with its whole history. Set it to play on a record of your own, in place of the text. */
  get record(): FightRecord | undefined {
    return this.#handed ?? this.#fight?.record;
  }

  @property({ attribute: false, hasChanged: () => true })
  set record(record: FightRecord | undefined) {
    this.#handed = record;
  }

  /** The fight as it stands. */
  get state(): FightState | undefined {
    return this.record?.state;
  }

  /** Puts the focus on the button that plays on. */
  override focus(): void {
    this.#host.focus();
  }

  protected override sources(): unknown[] {
    return [this.options, this.storageKey, this.#handed];
  }

  protected override async read(text: string): Promise<void> {
    const { options, storageKey } = this;
    const handed = this.#handed;
    this.#keeper?.stop();
    this.#fight = this.#keeper = undefined;
    const [rules, setup, details, storage] = await Promise.all([
      loadUnrefereed(handed?.start.ruleset ?? this.rulesetId),
      handed ? undefined : loadFight(text),
      handed || options || storageKey || !isPlainDuel(text) ? this.#load(import('./details.ts')) : undefined,
      storageKey && !handed ? import('../shared/keep-fight.ts') : undefined,
    ]);
    const show = (record: FightRecord): Fight =>
      (this.#fight = new Fight(record, rules, this.#host, details));
    show(handed ?? newRecord(startFight(setup!, rules, options ?? '')));
    this.#keeper = storage?.keepFight(this, storageKey!, {
      source: [rules.id, options, text].join('\n'),
      use: (record) => {
        show(record);
        this.#emitChange();
      },
    });
    if (this.realDice) await this.#loadPanels();
  }

  #emitChange(type = 'risus-change'): void {
    this.dispatchEvent(new Event(type, { bubbles: true }));
  }

  /** Waits for a part that loads when wanted, and takes on its styles. */
  async #load<T extends { styles: CSSResult }>(loading: Promise<T>): Promise<T> {
    const module = await loading;
    const sheets = this.shadowRoot!.adoptedStyleSheets;
    if (!sheets.includes(module.styles.styleSheet!)) sheets.push(module.styles.styleSheet!);
    return module;
  }

  async #loadPanels(): Promise<Panels> {
    const [details, { Panels }] = await Promise.all([
      this.#load(import('./details.ts')),
      this.#load(import('./panels/panels.ts')),
    ]);
    this.#fight?.extend(details);
    this.requestUpdate();
    return (this.#panels ??= new Panels());
  }

  async #use(tool: Tool, fight: Fight): Promise<void> {
    const panels = await this.#loadPanels();
    if (tool === 'Real dice') {
      this.realDice = !this.realDice;
      this.#emitChange('risus-real-dice');
    } else await panels.toggle(tool, fight);
    this.requestUpdate();
  }

  protected override updated(): void {
    if (this.realDice && !this.#panels) void this.#loadPanels();
    this.#fight?.details?.followTurn(this.renderRoot);
  }

  protected override view(): unknown {
    const fight = this.#fight!;
    const { state, record } = fight;
    const { position, entries } = record;
    const panels = this.#panels;
    const button = (tool: Tool): unknown =>
      html`<button
        aria-pressed=${!!panels?.isOn(tool, fight)}
        @click=${() => this.attempt(() => this.#use(tool, fight))}
      >
        ${tool}
      </button>`;
    return html`<div part="card" class="card stack">
      ${this.#keeper?.notice()}
      <div class="head">
        <span><b>Round ${state.round}</b> <span class="muted">${state.type}</span></span>
        <button part="undo" aria-disabled=${!position && !fight.resetFrom} @click=${() => fight.undo()}>
          Undo
        </button>
        <button part="redo" aria-disabled=${position === entries.length} @click=${() => fight.redo()}>
          Redo
        </button>
        <button part="restart" aria-disabled=${!position} @click=${() => fight.restart()}>Reset</button>
      </div>
      ${sidesView(fight)} ${promptView(fight, [button('Pump'), panels?.pumpsView(fight)])}
      ${panels?.rollView(fight, this.realDice)} ${exchangeView(fight)}
      <div class="tabs unprinted">${TOOLS.map(button)}</div>
      ${panels?.view(fight)} ${logView(fight, this, this.#paging)}
    </div>`;
  }
}
