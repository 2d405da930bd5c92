import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { stepper } from '../../shared/stepper.ts';

const LONGEST_LINE = 200;
const LONGEST_PROSE = 20_000;

const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export function textField(label: string, value: string, change: (text: string) => void): TemplateResult {
  return html`<label class="field"
    ><span>${label}</span
    ><input
      maxlength=${LONGEST_LINE}
      .value=${live(value)}
      @input=${(event: Event) => change(valueOf(event))}
  /></label>`;
}

export function proseField(label: string, value: string, change: (text: string) => void): TemplateResult {
  return html`<label class="field"
    ><span>${label}</span
    ><textarea
      rows="2"
      maxlength=${LONGEST_PROSE}
      .value=${live(value)}
      @input=${(event: Event) => change(valueOf(event))}
    ></textarea>
  </label>`;
}

export function flagField(label: string, on: boolean, change: (on: boolean) => void): TemplateResult {
  return html`<label class="check"
    ><input type="checkbox" .checked=${live(on)} @change=${() => change(!on)} />${label}</label
  >`;
}

/** A typed number is brought into range, so that the sheet can always be written and read back. */
export function countField(
  label: string,
  value: number,
  max: number,
  change: (value: number) => void,
): TemplateResult {
  return stepper({
    label,
    value,
    min: 0,
    max,
    change: (typed) => change(Math.min(max, Math.max(0, Math.round(typed)))),
  });
}

export function choiceField(
  label: string,
  value: string,
  options: Readonly<Record<string, string>>,
  change: (value: string) => void,
): TemplateResult {
  return html`<label class="field"
    ><span>${label}</span
    ><select @change=${(event: Event) => change(valueOf(event))}>
      ${Object.entries(options).map(
        ([key, name]) => html`<option value=${key} .selected=${live(key === value)}>${name}</option>`,
      )}
    </select></label
  >`;
}

/** A list to pick from, with a button, since arrow keys change a closed list's value as they pass. */
export function pickField<T extends { name: string }>(
  label: string,
  action: string,
  groups: Readonly<Record<string, readonly T[]>>,
  pick: (item: T) => void,
): TemplateResult {
  const submit = (event: Event): void => {
    event.preventDefault();
    const { selectedIndex } = (event.target as HTMLFormElement).querySelector('select')!;
    pick(Object.values(groups).flat()[selectedIndex]!);
  };
  return html`<form class="pick" @submit=${submit}>
    <label class="field"
      ><span>${label}</span
      ><select>
        ${Object.entries(groups).map(
          ([heading, items]) =>
            html`<optgroup label=${heading}>
              ${items.map(({ name }) => html`<option>${name}</option>`)}
            </optgroup>`,
        )}
      </select></label
    ><button>${action}</button>
  </form>`;
}
