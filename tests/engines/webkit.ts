import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { onPath, type Engine } from './engine';

/** WebDriver's codes for the keys that have a name. */
const KEYS = { Tab: '\uE004', Enter: '\uE007', Control: '\uE009', Escape: '\uE00C' };

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. It speaks plain WebDriver, which is JSON over HTTP. */
export const webkit: Engine = {
  name: 'WebKit',
  packages: 'webkit2gtk-driver xvfb xauth dbus-x11',
  isInstalled: ['WebKitWebDriver', 'xvfb-run', 'xauth'].every((name) => onPath(name)),
  async start() {
    const port = await freePort();
    const group = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], { detached: true, stdio: 'ignore' });
    process.once('exit', () => process.kill(-group.pid));

    async function ask(method, path, body?) {
      const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`);
      return value;
    }
    await expect(() => ask('GET', '/status')).toPass({ timeout: 30_000 });
    const session = `/session/${(await ask('POST', '/session', { capabilities: {} })).sessionId}`;
    const command = (name, body) => ask('POST', `${session}/${name}`, body);
    const perform = (type, actions) => command('actions', { actions: [{ type, id: type, actions }] });
    const stroke = (type) => (key) => ({ type, value: KEYS[key] ?? key });
    // The window goes no narrower than about 450 px.
    await command('window/rect', { width: 390, height: 700 });

    return {
      go: (url) => command('url', { url }),
      evaluate: (expression) => command('execute/sync', { script: `return ${expression}`, args: [] }),
      clickAt: (x, y) =>
        perform('pointer', [
          { type: 'pointerMove', x, y, duration: 0 },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ]),
      press: (...keys) => perform('key', [...keys.map(stroke('keyDown')), ...keys.toReversed().map(stroke('keyUp'))]),
      screenshot: async () => Buffer.from(await ask('GET', `${session}/screenshot`), 'base64'),
      quit: () => ask('DELETE', session),
    };
  },
};
