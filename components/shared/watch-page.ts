import { ATTRIBUTES } from './attributes.ts';

/**
 * Puts each element inside its stand-in, such as `<span data-risus="roller">`, and then calls `scanned`.
 * It does so once the page is parsed, and again whenever the page changes.
 */
export function watchPage(scanned?: () => void): void {
  const scan = (): void => {
    for (const standIn of document.querySelectorAll<HTMLElement>('[data-risus]')) {
      const tag = `risus-${standIn.dataset.risus}`;
      // An editor would save our markup into the author's page.
      if (!/^[a-z-]+$/.test(tag) || standIn.isContentEditable || standIn.querySelector(tag)) continue;
      const element = document.createElement(tag);
      for (const name of ATTRIBUTES) {
        const value = standIn.getAttribute(`data-${name}`);
        if (value !== null) element.setAttribute(name, value);
      }
      element.append(...standIn.childNodes);
      standIn.append(element);
    }
    scanned?.();
  };
  const start = (): void => {
    scan();
    new MutationObserver(scan).observe(document, { childList: true, subtree: true });
  };
  if (document.readyState === 'loading') addEventListener('DOMContentLoaded', start);
  else start();
}
