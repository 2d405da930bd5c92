import { stillStyles } from '../lib/still-example.ts';

export const GET = (): Response => new Response(stillStyles, { headers: { 'content-type': 'text/css' } });
