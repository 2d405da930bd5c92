/** The `data-*` attributes that a stand-in passes on. A wiki's editors write them, so the list is closed. */
const PASSED_ON =
  /^data-(ruleset|rules-url|options|storage-key|target|panel|count|editable|name|example|chart)$/;

/** Puts the element inside its stand-in, `<span data-risus="roller">`, which hosts let through. */
function adopt(standIn: HTMLElement, name: string): Element {
  const element = document.createElement(`risus-${name}`);
  for (const { name, value } of standIn.attributes) {
    if (PASSED_ON.test(name)) element.setAttribute(name.slice(5), value);
  }
  element.append(...standIn.childNodes);
  return standIn.appendChild(element);
}

/** Finds the named elements and their stand-ins, now and whenever the page gains more. */
export function watchPage(names: string[], load?: (name: string) => unknown): void {
  const scan = (): void => {
    for (const name of names) {
      const tag = `risus-${name}`;
      for (const standIn of document.querySelectorAll<HTMLElement>(`[data-risus=${name}]`)) {
        if (!standIn.querySelector(tag)) adopt(standIn, name);
      }
      if (!customElements.get(tag) && document.querySelector(tag)) load?.(name);
    }
  };
  const start = (): void => {
    scan();
    new MutationObserver(scan).observe(document, { childList: true, subtree: true });
  };
  // A stand-in that is still being parsed would give up only half of its text.
  if (document.readyState === 'loading') addEventListener('DOMContentLoaded', start);
  else start();
}
