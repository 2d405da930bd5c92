// One press can change every card of a crowd. Those that are scrolled out of sight catch up after it is painted.
import { type ChildPart, noChange } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';

/** How many cards catch up in one task. */
const BATCH = 8;
/** Long enough for the press to be painted first. */
const PAINTED_MS = 50;

const inSight = new WeakSet<EventTarget>();
const late = new Map<CardDirective, () => unknown>();
let scheduled = false;

function noteSight(event: Event): void {
  if ((event as ContentVisibilityAutoStateChangeEvent).skipped) inSight.delete(event.target!);
  else inSight.add(event.target!);
}

function catchUp(): void {
  for (const [card, draw] of [...late].slice(0, BATCH)) {
    late.delete(card);
    card.setValue(draw());
  }
  scheduled = late.size > 0;
  if (scheduled) setTimeout(catchUp);
}

class CardDirective extends AsyncDirective {
  #drawn = false;

  render(...[draw]: [draw: () => unknown, mayWait: boolean]): unknown {
    return draw();
  }

  override update(part: ChildPart, [draw, mayWait]: Parameters<this['render']>): unknown {
    const card = (part.startNode as Comment).nextElementSibling;
    late.delete(this);
    const unseen = card?.matches('.crowded > :not(.acting, .target)') && !inSight.has(card);
    if (!this.#drawn || !mayWait || !unseen) {
      this.#drawn = true;
      return draw();
    }
    late.set(this, draw);
    if (!scheduled) setTimeout(catchUp, PAINTED_MS);
    scheduled = true;
    return noChange;
  }
}

/** Draws a card at once, unless it may wait and is out of sight. */
export const drawCard = directive(CardDirective);

/** Starts to note which cards are in sight. Calling it again changes nothing. */
export function watchCards(root: Node): void {
  root.addEventListener('contentvisibilityautostatechange', noteSight, true);
}
