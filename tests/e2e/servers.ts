import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { test as base } from '@playwright/test';
import { pongOn } from './pong.ts';

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

/** Holds every byte back, each way, for half the round trip. While it is cut nothing gets through, not even a close. */
async function aProxy(url, roundTripMs, endings) {
  const sockets = new Set();
  let isCut = false;
  const later = (deliver) => isCut || setTimeout(() => deliver(), roundTripMs / 2);
  const destroySockets = () => sockets.forEach((socket) => socket.destroy());
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: Number(new URL(url).port), host: '127.0.0.1', noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('data', (bytes) => later(() => to.write(bytes)));
      from.on('close', () => later(() => to.end())).on('error', () => undefined);
      sockets.add(from);
    }
  });
  endings.push(destroySockets, () => proxy.close());
  return {
    url: `http://localhost:${await listening(proxy)}/`,
    cut: () => (isCut = true),
    /** The old connections have lost bytes, so only new ones work. */
    restore() {
      destroySockets();
      isCut = false;
    },
  };
}

/** Servers, proxies and browser windows of a test's own, which all end with it. */
export const test = base.extend({
  world: async ({ browser }, use) => {
    const [endings, faults] = [[], []];
    const run = (command, words) => {
      const child = spawn(command, words, { stdio: ['ignore', 'pipe', 'inherit'] });
      const program = { child, output: '', exited: once(child, 'exit') };
      child.stdout.on('data', (text) => (program.output += text));
      endings.push(() => child.kill('SIGKILL'));
      return program;
    };

    await use({
      async serve(...words) {
        const server = run(process.execPath, ['dist/node/cli.js', 'serve', '--port', '0', ...words]);
        await once(server.child.stdout, 'data');
        const [url] = /http\S+/.exec(server.output);
        return Object.assign(server, { url, health: async () => (await fetch(`${url}health`)).json() });
      },

      async redis() {
        const probe = createServer();
        const port = await listening(probe);
        await once(probe.close(), 'close');
        const redis = run('redis-server', ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '']);
        await base.expect.poll(() => redis.output).toContain('Ready to accept');
        return Object.assign(redis, { url: `redis://127.0.0.1:${port}` });
      },

      proxy: (url, roundTripMs) => aProxy(url, roundTripMs, endings),

      delayed: async (url, roundTripMs) => (await aProxy(url, roundTripMs, endings)).url,

      async visitor(url, options = {}) {
        const context = await browser.newContext({
          viewport: { width: 900, height: 620 },
          serviceWorkers: 'block',
          reducedMotion: 'reduce',
          ...options,
        });
        const page = await context.newPage();
        endings.unshift(() => context.close());
        page.on('pageerror', (error) => faults.push(error.message));
        await page.addInitScript(() =>
          addEventListener('securitypolicyviolation', ({ blockedURI }) => reportError(new Error(blockedURI))),
        );
        await page.goto(url);
        return { page, ...pongOn(page) };
      },
    });

    for (const end of endings) await end();
    base.expect(faults).toEqual([]);
  },
});
