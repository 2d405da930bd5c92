import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { advance, type Advancement, isEven } from '../../core/character/advancement.ts';
import type { Character, Cliche } from '../../core/character/character.ts';
import { isLegal, type Review } from '../../core/character/review.ts';
import type { Dice } from '../../core/dice/dice.ts';
import { RisusError } from '../../core/error.ts';
import { MAX_DICE } from '../../core/limits.ts';
import { parseCharacter } from '../../core/notation/character.ts';
import { makeCharacter, makeRating } from '../../core/notation/make-character.ts';
import type { RulesetId } from '../../core/rules.ts';
import { controls } from '../../shared/controls.ts';
import { diceFaces, diceStyles } from '../../shared/dice-faces.ts';
import { emitRoll } from '../../shared/events.ts';
import { register } from '../../shared/register.ts';
import { ruleLink } from '../../shared/rule-link.ts';
import { stepperStyles } from '../../shared/stepper.ts';
import { theme } from '../../shared/theme.ts';
import { choiceField, countField, flagField, pickField, proseField, textField } from './fields.ts';
import type { Edit, Kit } from './kit.ts';
import { styles } from './styles.ts';

const KITS: Record<RulesetId, () => Promise<{ kit: Kit }>> = {
  'black-days': () => import('./black-days.ts'),
  equivalence: () => import('./equivalence.ts'),
};

export async function loadKit(id: RulesetId): Promise<Kit> {
  return (await KITS[id]()).kit;
}

/**
 * The form under an editable `<risus-character>`. It fires `edit` with each new sheet.
 *
 * @internal
 */
export class CharacterBuilder extends LitElement {
  static override styles = [theme, controls, diceStyles, stepperStyles, styles];

  @property({ attribute: false }) sheet!: Character;
  @property({ attribute: false }) kit!: Kit;
  @property({ attribute: false }) tier?: string;
  @property({ attribute: false }) dice!: Dice;
  @property({ attribute: false }) rulesUrl?: string;

  @state() private chosenTier?: string;
  /** What is typed in the text box, until it has been read. */
  @state() private typed?: string;
  /** Writing the text means reading it back, which is too slow to do unseen at every key. */
  @state() private showsText = false;
  @state() private message = '';
  @state() private advancement?: Advancement;
  /** The sheet as it was before something was removed or replaced. */
  @state() private former?: Character;

  /** Unless one is asked for, the tier is the first that allows the sheet, and stays put while it is edited. */
  get #tier(): string {
    const { kit, sheet } = this;
    const ids = Object.keys(kit.tiers);
    const asked = [this.chosenTier, this.tier].find((id) => ids.includes(id!));
    return (
      asked ??
      (this.#fitting = ids.includes(this.#fitting)
        ? this.#fitting
        : (ids.find((id) => isLegal(kit.review(sheet, id))) ?? ids[0]!))
    );
  }
  #fitting = '';

  #send(sheet: Character, former?: Character): void {
    this.former = former;
    this.advancement = this.typed = undefined;
    this.message = '';
    this.dispatchEvent(new CustomEvent('edit', { detail: sheet }));
  }

  readonly #edit: Edit<Character> = (changes) => this.#send({ ...this.sheet, ...changes });

  #replace(text: string): void {
    try {
      this.#send(parseCharacter(text), this.sheet);
      this.#fitting = '';
    } catch (error) {
      if (!(error instanceof RisusError)) throw error;
      this.message = error.message;
    }
  }

  /** Keeps the keyboard's place when the control that had it has gone. */
  async #focus(selector: string): Promise<void> {
    await new Promise(requestAnimationFrame);
    [...this.renderRoot.querySelectorAll<HTMLElement>(selector)].at(-1)?.focus();
  }

  protected override render(): TemplateResult {
    const { sheet, kit } = this;
    const review = kit.review(sheet, this.#tier);
    const kinds = new Set(kit.samples.map(({ kind }) => kind));
    const samples = [...kinds].map(
      (kind) => [`Sample ${kind}s`, kit.samples.filter((sample) => sample.kind === kind)] as const,
    );
    return html`<div part="card" class="card stack">
      <div class="pair">
        ${textField('Name', sheet.name ?? '', (name) => this.#edit({ name: name || null }))}
        ${Object.keys(kit.tiers).length > 1 ? choiceField('Power level', this.#tier, kit.tiers, (id) => (this.chosenTier = id)) : nothing}
      </div>
      ${this.#reviewView(review)}
      ${sheet.cliches.map((cliche, index) => this.#clicheView(cliche, index, review))} ${this.#addView()}
      <div>
        ${section('Story', this.#storyView())} ${section('Body and gear', kit.sheetFields(sheet, this.#edit))}
        ${section('Advancement', this.#advancementView())}
        ${section(
          'Samples and text',
          html`${pickField('From the book', 'Use this sheet', Object.fromEntries(samples), ({ text }) => this.#replace(text))}
          ${this.#textView()}`,
          ({ newState }) => (this.showsText = newState === 'open'),
        )}
      </div>
      <button class="undo" ?hidden=${!this.former} @click=${this.#undo}>Undo that change</button>
    </div>`;
  }

  #undo(): void {
    this.#send(this.former!);
    this.#fitting = '';
    void this.#focus('.add');
  }

  #reviewView({ spent, budget, unit, findings }: Review): TemplateResult {
    if (this.sheet.advanced) {
      return html`<div class="review" role="status">
        <p class="cost">
          <b>${spent} ${unit}</b>
          <span class="muted">Advanced in play, so the starting limits no longer apply</span>
        </p>
      </div>`;
    }
    const left = budget - spent;
    return html`<div class="review" role="status">
      <p class="cost">
        <b>${spent} of ${budget} ${unit}</b>
        <span class=${left < 0 ? 'bad' : 'muted'}
          >${left < 0 ? `${-left} over` : left ? `${left} to spend` : 'all spent'}</span
        >
      </p>
      <svg class=${left < 0 ? 'meter bad' : 'meter'} aria-hidden="true">
        <rect width="${Math.min(100, (100 * spent) / budget)}%" height="100%" />
      </svg>
      <ul ?hidden=${!findings.length}>
        ${findings.map(({ rule, text, breach }) => html`<li><b class=${breach ? 'bad' : ''}>${breach ? 'Breaks a rule.' : 'Note.'}</b> ${text} ${ruleLink(this, rule)}</li>`)}
      </ul>
    </div>`;
  }

  #clicheView(cliche: Cliche, index: number, { costs, unit }: Review): TemplateResult {
    const { sheet, kit } = this;
    const edit: Edit<Cliche> = (changes) =>
      this.#edit({ cliches: sheet.cliches.with(index, { ...cliche, ...changes }) });
    const remove = (): void => {
      this.#send({ ...sheet, cliches: sheet.cliches.toSpliced(index, 1) }, sheet);
      void this.#focus('.undo');
    };
    const cost = costs[index]!;
    return html`<fieldset class="cliche" aria-label="${kit.word} ${index + 1}">
      <div class="head">
        ${textField(`${kit.word} ${index + 1}`, cliche.name, (name) => edit({ name }))}
        ${countField('Dice', cliche.dice, MAX_DICE, (dice) => edit({ dice, lost: undefined, unhealable: undefined }))}
      </div>
      <details>
        <summary>
          ${kit.more(cliche)}
          <span class="muted">· costs ${cost} ${cost === 1 && unit === 'dice' ? 'die' : unit}</span>
        </summary>
        <div class="stack">
          ${kit.clicheFields(cliche, edit)}
          <button ?hidden=${sheet.cliches.length < 2} @click=${remove}>Remove ${cliche.name}</button>
        </div>
      </details>
    </fieldset>`;
  }

  #addView(): TemplateResult {
    const { sheet, kit } = this;
    const add = (picked: Pick<Cliche, 'name' | 'scope'>): void => {
      this.#edit({
        heads: undefined,
        cliches: [...sheet.cliches, { dice: 1, sides: 6, doublePump: false, ...picked }],
      });
      void this.#focus('.head input:not([type])');
    };
    return html`<div class="pair">
      <button class="add" @click=${() => add({ name: '' })}>Add a ${kit.word}</button>
      ${Object.keys(kit.picks).length ? pickField('Or pick a job or race', 'Add', kit.picks, add) : nothing}
    </div>`;
  }

  #storyView(): TemplateResult {
    const { sheet, kit } = this;
    const fields = {
      description: 'Description',
      tools: 'Tools of the trade',
      hook: 'Hook',
      tale: 'Tale',
    } as const;
    return html`${kit.storyHint ? html`<p class="muted">${kit.storyHint}</p>` : nothing}
    ${Object.entries(fields).map(([key, label]) =>
      proseField(label, sheet[key as keyof typeof fields] ?? '', (text) => this.#edit({ [key]: text })),
    )}
    ${proseField('Notes, one a line', sheet.notes?.join('\n') ?? '', (text) => this.#edit({ notes: text.split('\n') }))}`;
  }

  #advancementView(): TemplateResult {
    const { sheet, kit, advancement } = this;
    const growth = kit.growth(sheet, this.#tier);
    const roll = (index: number): void => {
      const result = advance(sheet, index, growth, this.dice);
      if (result.advanced) this.#send(result.sheet, sheet);
      if (result.roll) emitRoll(this, result.roll);
      this.advancement = result;
    };
    return html`<p>
        After an adventure, roll once for each one that was used. ${ruleLink(this, growth.rule)}
      </p>
      <div class="row">
        ${sheet.cliches.map((cliche, index) => html`<button @click=${() => roll(index)}>${cliche.name} ${makeRating(cliche)}</button>`)}
      </div>
      <p role="status">${advancement ? advancementResult(advancement) : nothing}</p>
      ${flagField('Has advanced in play', !!sheet.advanced, (advanced) => this.#edit({ advanced }))}`;
  }

  #textView(): TemplateResult {
    const text = this.typed ?? (this.showsText ? makeCharacter(this.sheet) : '');
    const copy = (): Promise<string> =>
      navigator.clipboard.writeText(text).then(
        () => (this.message = 'Copied.'),
        () => (this.message = 'This page may not use the clipboard. Select the text and copy it.'),
      );
    return html`<label class="field"
        ><span>The sheet as text. Paste another here to read it in</span
        ><textarea
          rows="8"
          .value=${live(text)}
          @input=${(event: Event) => (this.typed = (event.target as HTMLTextAreaElement).value)}
        ></textarea>
      </label>
      <div class="row">
        <button @click=${() => this.#replace(text)}>Read this text</button>
        <button ?hidden=${!navigator.clipboard} @click=${copy}>Copy</button>
      </div>
      <p role="status">${this.message}</p>`;
  }
}

function section(title: string, content: unknown, toggled?: (event: ToggleEvent) => void): TemplateResult {
  return html`<details class="section" @toggle=${toggled}>
    <summary>${title}</summary>
    <div class="stack">${content}</div>
  </details>`;
}

function advancementResult({ roll, advanced, cliche }: Advancement): TemplateResult {
  if (!roll) return html`${cliche.name} cannot rise from ${makeRating(cliche)}.`;
  return html`${diceFaces(roll.faces, roll.pool, isEven)}
  ${advanced ? html`<b class="good">All even: ${cliche.name} is now ${makeRating(cliche)}.</b>` : `Not all even, so ${cliche.name} stays as it is.`}`;
}

register('risus-character-builder', CharacterBuilder);
