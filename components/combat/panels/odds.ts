import { html } from 'lit';
import type { Panel } from './panels.ts';

export const oddsPanel: Panel = () => html``;
