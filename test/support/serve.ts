import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import sirv from 'sirv';

const TYPES = { '.js': 'text/javascript', '.css': 'text/css' };

/** Starts someone else's site, on a port of its own. It serves a folder, or pages given by path. */
export async function serve(content: string | Record<string, string>, headers = {}) {
  const folder = typeof content === 'string' && sirv(content, { dev: true });
  const server = createServer((request, response) => {
    response.setHeaders(new Map(Object.entries(headers)));
    if (folder) return folder(request, response);
    const page = content[request.url];
    const type = `${TYPES[extname(request.url)] ?? 'text/html'}; charset=utf-8`;
    response.writeHead(page === undefined ? 404 : 200, { 'Content-Type': type }).end(page);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
