import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { RisusError } from '../core/error.ts';
import { fightFormat } from '../core/record/fight-format.ts';
import { makeFile } from '../core/record/file.ts';
import type { Format } from '../core/record/format.ts';
import { makeLink } from '../core/record/link.ts';
import type { FightRecord } from '../core/record/record.ts';
import { download } from './download.ts';
import { siteLink } from './rule-link.ts';

type Host = ReactiveControllerHost & { rulesUrl?: string | undefined };

interface Outcome {
  words: string;
  failed?: boolean;
  /** A link that the clipboard would not take. */
  link?: string;
}

const outcomes = new WeakMap<Host, Outcome>();

async function copyLink<T>(page: string, format: Format<T>, value: T): Promise<Outcome> {
  const link = makeLink(format, value).then((hash) => page + hash);
  try {
    // Safari lets the clipboard be written only during the press, so it is given a promise.
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': link })]);
    return { words: `Link copied. It opens a copy of this ${format.noun} as it was when you pressed.` };
  } catch {
    return { words: 'The clipboard is out of reach here, so copy the link from this box.', link: await link };
  }
}

function saveFile<T>(format: Format<T>, value: T): Outcome {
  download(makeFile(format, value), format.name);
  return { words: 'Saved as a file. The GM screen can import it.' };
}

/** "Copy link" and "Save as file". Links open on the GM screen, so they need the site's address. */
export function shareButtons<T>(host: Host, format: Format<T>, current: () => T): TemplateResult {
  const page = siteLink(host, 'gm/');
  const outcome = outcomes.get(host);
  const run = (share: () => Outcome | Promise<Outcome>) => async () => {
    try {
      outcomes.set(host, await share());
    } catch (error) {
      if (!(error instanceof RisusError)) throw error;
      outcomes.set(host, { words: error.message, failed: true });
    }
    host.requestUpdate();
  };
  return html`<div class="stack">
    <div class="row">
      ${page ? html`<button @click=${run(() => copyLink(page, format, current()))}>Copy link</button>` : nothing}
      <button @click=${run(() => saveFile(format, current()))}>Save as file</button>
    </div>
    <p role="status" class=${outcome?.failed ? 'bad' : outcome ? 'muted' : 'unseen'}>${outcome?.words}</p>
    ${
      outcome?.link
        ? html`<input
            readonly
            aria-label="Link"
            .value=${outcome.link}
            @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
          />`
        : nothing
    }
  </div>`;
}

export function shareMenu(host: Host, current: () => FightRecord): TemplateResult {
  return shareButtons(host, fightFormat, current);
}
