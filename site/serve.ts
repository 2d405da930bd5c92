// Serves the built site as a static host should: with the CORS header that other sites' embeds need.
import { readFile } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';

const port = Number(process.env.PORT ?? 4321);
const base = new URL(process.env.SITE_URL || 'http://localhost').pathname.replace(/\/?$/, '/');
const files = sirv('dist', { dev: true });

createServer((request, response) => {
  if (!request.url?.startsWith(base)) return void response.writeHead(302, { Location: base }).end();
  request.url = request.url.slice(base.length - 1);
  response.setHeader('Access-Control-Allow-Origin', '*');
  files(request, response, () => {
    response.writeHead(404, { 'Content-Type': 'text/html' });
    readFile('dist/404.html', (_error, page) => response.end(page));
  });
}).listen(port, process.env.HOST ?? '127.0.0.1', () => {
  console.log(`Risus Elements is at http://localhost:${port}${base}`);
});
