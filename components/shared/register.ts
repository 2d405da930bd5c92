/** Registers an element, unless another copy of the script has already done so. */
export function register(tag: `risus-${string}`, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
