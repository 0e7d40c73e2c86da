import { once } from 'node:events';
import { basePathOf, createSiteServer } from '../../src/serve/site-server';

export async function listen(server) {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return server.address().port;
}

/** Serves a built site. `urlOf` takes another port for a relay to it. */
export async function serve(dist) {
  const port = await listen(createSiteServer(dist));
  return { port, urlOf: (path, at = port) => `http://127.0.0.1:${at}${basePathOf(dist)}${path.slice(1)}` };
}
