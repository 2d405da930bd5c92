import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Field, FieldOption, FieldValue } from '../core/field.ts';
import { stepper, stepperStyles } from './stepper.ts';

type Change = (value: FieldValue) => void;

/** A label or an option longer than this would be cramped in one column of `.fields`. */
const SHORT = 16;

const control = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

function checkbox(label: string, checked: boolean, change: (checked: boolean) => void): TemplateResult {
  return html`<label class="check">
    <input
      type="checkbox"
      .checked=${live(checked)}
      @change=${(event: Event) => change(control(event).checked)}
    />
    ${label}
  </label>`;
}

function select(
  label: string,
  options: readonly FieldOption[],
  value: FieldValue | undefined,
  change: Change,
): TemplateResult {
  const pick = (event: Event): void =>
    change(options[(event.target as HTMLSelectElement).selectedIndex]!.value);
  return html`<label class="field">
    <span>${label}</span>
    <select @change=${pick}>
      ${options.map(
        (option) =>
          html`<option ?selected=${option.value === value} .selected=${live(option.value === value)}>
            ${option.label}
          </option>`,
      )}
    </select>
  </label>`;
}

function textBox(label: string, multiline: boolean, text: string, change: Change): TemplateResult {
  const type = (event: Event): void => change(control(event).value);
  const rows = Math.min(8, Math.max(3, text.split('\n').length + 1));
  return html`<label class="field">
    <span>${label}</span>
    ${
      multiline
        ? html`<textarea
            rows=${rows}
            spellcheck="false"
            data-text=${text}
            .value=${text}
            @change=${type}
          ></textarea>`
        : html`<input type="text" spellcheck="false" .value=${text} @change=${type} />`
    }
  </label>`;
}

function controlOf(field: Field, value: FieldValue | undefined, change: Change): TemplateResult {
  switch (field.kind) {
    case 'number':
      return stepper({ ...field, value: Number(value ?? field.min), change });
    case 'flag':
      return checkbox(field.label, value === true, change);
    case 'text':
      return textBox(field.label, field.multiline ?? false, String(value ?? ''), change);
    case 'choice':
      return select(field.label, field.options, value, change);
    case 'choices': {
      const picked = typeof value === 'object' ? value : [];
      const toggle = (toggled: FieldOption, on: boolean): void =>
        change(
          field.options
            .filter((option) => (option === toggled ? on : picked.includes(option.value)))
            .map((option) => option.value),
        );
      return html`<fieldset>
        <legend class="muted">${field.label}</legend>
        <div class="ticks">
          ${field.options.map((option) =>
            checkbox(option.label, picked.includes(option.value), (on) => toggle(option, on)),
          )}
        </div>
      </fieldset>`;
    }
  }
}

function isWide(field: Field): boolean {
  if (field.hint) return true;
  if (field.kind === 'number') return false;
  if (field.kind === 'flag') return field.label.length > 2 * SHORT;
  return field.kind !== 'choice' || field.options.some(({ label }) => label.length > SHORT);
}

/** Draws declared inputs as a grid. A value is passed on as typed, so that the rule which refuses it can say why. */
export function fieldsView(
  fields: readonly Field[],
  values: Readonly<Record<string, FieldValue | undefined>>,
  change: (key: string, value: FieldValue) => void,
): TemplateResult {
  return html`<div class="fields">
    ${fields.map(
      (field) =>
        html`<div class=${isWide(field) ? 'wide' : 'slim'} data-field=${field.key}>
          ${controlOf(field, values[field.key], (value) => change(field.key, value))}
          ${field.hint ? html`<div class="muted">${field.hint}</div>` : nothing}
        </div>`,
    )}
  </div>`;
}

/** Goes after `controls`. */
export const fieldStyles = css`
  ${stepperStyles}
  .fields:has(> [data-field]) {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 136px), 1fr));
  }
  .wide {
    grid-column: 1 / -1;
  }
  .wide .stepper {
    max-width: 11em;
  }
  .fields .check {
    font-size: 0.875em;
    line-height: 1.2;
    overflow-wrap: break-word;
  }
  .ticks {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1em;
  }
  .ticks .check {
    overflow-wrap: anywhere;
  }
  legend {
    padding: 0;
  }
`;
