import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { RisusError } from '../../components/core/error.ts';
import { controls } from '../../components/shared/controls.ts';
import { theme } from '../../components/shared/theme.ts';
import { builderStyles } from './builder-styles.ts';
import { withCleanText } from './clean-text.ts';
import { createElement } from './create.ts';
import { type ElementName, type Embed, makeFragment, parseFragment } from './link.ts';
import { type Platform, type PlatformId, PLATFORMS, type Step } from './platforms.ts';
import { keepFor, KINDS, settingsView } from './settings.ts';
import { guessElement, type Reading, understand } from './understand.ts';

const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** The snippet builder: paste, check, pick the platform, copy. */
@customElement('embed-builder')
export class EmbedBuilder extends LitElement {
  static override styles = [theme, controls, builderStyles];

  /** The address that snippets point at. */
  @property() site = '';

  @state() private embed: Embed = { element: 'character', text: KINDS.character.sample, attributes: {} };
  @state() private platform: PlatformId = 'html';
  @state() private frameTheme = '';
  @state() private selector = '.entry-content, .post-body, article';
  @state() private copied = { code: '', news: '' };
  /** Once the author has settled on an element, it changes only for pasted text that it cannot read. */
  #chosen = false;

  /** Starts from what a link asks for. */
  open(fragment: string): void {
    const embed = parseFragment(fragment);
    if (embed) this.embed = embed;
    this.#chosen = embed !== undefined;
  }

  protected override render(): TemplateResult {
    const reading = understand(this.embed);
    const refused = reading instanceof RisusError;
    return html`<section @change=${this.#remember}>
        <h2>Paste it</h2>
        ${this.#source()}
      </section>
      <section>
        <h2>Check it</h2>
        <div role="status">${refused ? html`<p part="error">${reading.message}</p>` : nothing}</div>
        ${refused ? nothing : this.#preview(reading)}
      </section>
      <section>
        <h2>Say where it goes</h2>
        ${this.#platforms()}
      </section>
      <section>
        <h2>Copy it</h2>
        ${refused ? html`<p class="muted">The snippet appears once the text can be read.</p>` : this.#steps()}
        <p class="unseen" role="status">${this.copied.news}</p>
      </section>`;
  }

  #source(): TemplateResult {
    const { element, text } = this.embed;
    return html`<label class="field" ?hidden=${element === 'rule'}>
        <span>A character, a cliché, a fight or a horde, just as you wrote it</span>
        <textarea rows="6" spellcheck="false" .value=${live(text)} @input=${this.#paste}></textarea>
      </label>
      <fieldset class="choices">
        <legend>Show it as</legend>
        ${Object.entries(KINDS).map(([name, { label }]) =>
          choice('element', label, name === element, () => this.#choose(name as ElementName)),
        )}
      </fieldset>
      ${settingsView(this.embed, (attributes) => this.#set(attributes))}`;
  }

  #preview(reading: Reading): TemplateResult {
    // The two previews are for trying out, so neither is saved.
    const attributes = Object.entries(this.embed.attributes).filter(([name]) => name !== 'storage-key');
    const embed = withCleanText({ ...this.embed, attributes: Object.fromEntries(attributes) });
    return html`<dl aria-label="What was understood">
        ${reading.map(
          ([heading, value]) =>
            html`<dt>${heading}</dt>
              <dd>${value}</dd>`,
        )}
      </dl>
      <div class="previews">
        ${['light', 'dark'].map(
          (page) =>
            html`<figure class=${page}>
              <figcaption>On a ${page} page</figcaption>
              ${guard([JSON.stringify(embed)], () => createElement(embed))}
            </figure>`,
        )}
      </div>`;
  }

  #platforms(): unknown {
    const platforms = Object.entries<Platform>(PLATFORMS);
    return [...new Set(platforms.map(([, { group }]) => group))].map(
      (heading) =>
        html`<fieldset class="choices">
          <legend>${heading}</legend>
          ${platforms
            .filter(([, { group }]) => group === heading)
            .map(([id, { name }]) =>
              choice('platform', name, id === this.platform, () => (this.platform = id as PlatformId)),
            )}
        </fieldset>`,
    );
  }

  #steps(): TemplateResult {
    const { asks, steps }: Platform = PLATFORMS[this.platform];
    const { site, embed, frameTheme, selector } = this;
    return html`<label class="field" ?hidden=${asks !== 'theme'}>
        <span>The frame’s colours</span>
        <select @change=${(event: Event) => (this.frameTheme = valueOf(event))}>
          <option value="">Follow the reader’s system</option>
          <option value="light">Light</option>
          <option value="dark">Dark</option>
        </select>
      </label>
      <label class="field" ?hidden=${asks !== 'selector'}>
        <span>A CSS selector for the text of your posts</span>
        <input
          spellcheck="false"
          .value=${selector}
          @input=${(event: Event) => (this.selector = valueOf(event))}
        />
      </label>
      ${steps({ site, embed: withCleanText(embed), theme: frameTheme, selector }).map((step) => this.#step(step))}`;
  }

  #step({ say, code }: Step): TemplateResult {
    return html`<div class="step">
      <p>${say}</p>
      <pre tabindex="0">${code}</pre>
      <div class="row">
        <button class="primary" @click=${() => this.#copy(code)}>Copy</button>
        <span aria-hidden="true">${this.copied.code === code ? this.copied.news : ''}</span>
      </div>
    </div>`;
  }

  #paste(event: InputEvent): void {
    const text = valueOf(event);
    const misfit =
      event.inputType === 'insertFromPaste' && understand({ ...this.embed, text }) instanceof RisusError;
    const element = this.#chosen && !misfit ? this.embed.element : guessElement(text);
    this.embed = { element, text, attributes: keepFor(element, this.embed) };
  }

  #set(attributes: Embed['attributes']): void {
    this.#chosen ||= Object.keys(attributes).some((name) => name !== 'ruleset');
    this.embed = { ...this.embed, attributes };
  }

  #choose(element: ElementName): void {
    const { text } = this.embed;
    const isOurs = !text.trim() || Object.values(KINDS).some(({ sample }) => sample === text);
    const { sample, defaults } = KINDS[element];
    this.#chosen = !isOurs || element === 'odds';
    this.embed = {
      element,
      text: isOurs ? sample : text,
      attributes: { ...defaults, ...keepFor(element, this.embed) },
    };
  }

  /** Keeps the work in the address, so that a reload or a bookmark does not lose it. */
  #remember(): void {
    history.replaceState(null, '', makeFragment(this.embed));
  }

  async #copy(code: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      this.copied = { code, news: 'Copied.' };
    } catch {
      this.copied = { code, news: 'Your browser refused. Select the text and copy it yourself.' };
    }
  }
}

function choice(group: string, label: string, checked: boolean, choose: () => void): TemplateResult {
  return html`<label
    ><input type="radio" name=${group} .checked=${live(checked)} @change=${choose} />${label}</label
  >`;
}

declare global {
  interface HTMLElementTagNameMap {
    'embed-builder': EmbedBuilder;
  }
}
