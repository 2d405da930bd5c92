const LINE = /^(br|p|li|div|h\d|tr|dt|ul|ol|pre|blockquote)$/;
const CELL = /^(td|th|dd)$/;
const SHEET = 'hr,risus-character,risus-horde';

/**
 * The Risus text inside an element. `<br>`, paragraphs and list items make lines, and a nested sheet is
 * fenced with `---`, so that its own lines stay together.
 */
export function textOf(parent: Node): string {
  let text = '';
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    if (node instanceof Text) text += node.data;
    else if (node instanceof Element && !node.matches('script,style,[slot]')) {
      const name = node.localName;
      const fence = node.matches(SHEET) ? '\n---\n' : LINE.test(name) ? '\n' : CELL.test(name) ? ' ' : '';
      const count = node.getAttribute('count');
      text += fence + (count ? `${count} ` : '') + textOf(node) + fence;
    }
  }
  // Editors put a newline after each <br>, which must not read as a second break.
  return text.replace(/\s+/g, (gap) => (gap.includes('\n') ? '\n' : gap));
}
