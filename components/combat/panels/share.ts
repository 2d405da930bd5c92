import { html, nothing } from 'lit';
import { setupOf } from '../../core/combat/setup-of.ts';
import { RisusError } from '../../core/error.ts';
import { makeFight } from '../../core/notation/make-fight.ts';
import { siteLink } from '../../shared/rule-link.ts';
import { shareMenu } from '../../shared/share.ts';
import type { Fight } from '../fight.ts';
import { TRANSCRIPT_FORMATS, transcriptOf } from '../transcript.ts';
import { type Chip, chipsView } from './move-form.ts';
import type { Panel } from './panels.ts';

function setupText({ state, rules }: Fight): string {
  const setup = setupOf(state, rules);
  if (setup.sides.length < 2) throw new RisusError('A set-up needs two sides standing. Undo or reset first.');
  return makeFight(setup);
}

/** Where the snippet builder shows this set-up. */
function embedLink({ state, host }: Fight, text: string): string | undefined {
  const options = state.options.join(' ');
  const query = new URLSearchParams({
    element: 'combat',
    text,
    ruleset: state.ruleset,
    ...(options && { options }),
  });
  return siteLink(host.element, `embed/#${query}`);
}

/** Ways to take a fight elsewhere: its log, its set-up as text, a link or a file. */
export function sharePanel(): Panel {
  let copied:
    { label: string; text: string; note: string; link?: string | undefined; state: unknown } | undefined;

  async function copy(fight: Fight, label: string, write: () => string, embeds = false): Promise<void> {
    const shown: typeof copied = (copied = { label, text: '', note: 'Copied.', state: fight.state });
    try {
      shown.text = write();
      if (embeds) shown.link = embedLink(fight, shown.text);
      await navigator.clipboard.writeText(shown.text);
    } catch (error) {
      shown.note =
        error instanceof RisusError
          ? error.message
          : 'The clipboard is out of reach here. Select the text and copy it.';
    }
    fight.host.announce(shown.note);
  }

  return (fight) => {
    const shown = copied?.state === fight.state ? copied : undefined;
    const chip = (label: string, write: () => string, embeds?: boolean): Chip => ({
      label,
      on: shown?.label === label,
      pick: () => void copy(fight, label, write, embeds),
    });
    const logs = TRANSCRIPT_FORMATS.map((format) =>
      chip(`Log as ${format}`, () => transcriptOf(fight, format, fight.host.element)),
    );
    return html`${shareMenu(fight.host.element, () => fight.record)}
    ${chipsView('Copy', [...logs, chip('Set-up as text', () => setupText(fight), true)])}
    ${shown?.text ? html`<textarea readonly rows="6" aria-label=${shown.label} .value=${shown.text}></textarea>` : nothing}
    ${
      shown
        ? html`<p class="muted">
            ${shown.note}
            ${shown.link ? html`<a href=${shown.link} target="_blank">Embed this set-up</a>` : nothing}
          </p>`
        : nothing
    }`;
  };
}
