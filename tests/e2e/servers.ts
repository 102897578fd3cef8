import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { test as base, expect } from '@playwright/test';
import { pongOn } from './pong.ts';

async function listenOnLoopback(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

export async function freePort() {
  const probe = createServer();
  const port = await listenOnLoopback(probe);
  await once(probe.close(), 'close');
  return port;
}

/** Delays every byte by half the round trip in each direction. While it is cut nothing gets through, not even a close. */
async function aProxy(url, roundTripMs) {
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
  return {
    url: `http://localhost:${await listenOnLoopback(proxy)}/`,
    close: () => (destroySockets(), proxy.close()),
    cut: () => (isCut = true),
    /** The old connections have lost bytes, so only new ones work. */
    restore() {
      destroySockets();
      isCut = false;
    },
  };
}

/** Fixtures that start programs, proxies and browser windows. All of them end with the test. */
export const test = base.extend({
  /** Starts a program. Its `output` is both of its streams. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  run: async ({}, use) => {
    const programs = [];
    await use((command, args, options) => {
      const child = spawn(command, args, options);
      const exited = once(child, 'exit');
      const program = { child, exited, output: '', kill: () => (child.kill('SIGKILL'), exited) };
      for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (program.output += text));
      programs.push(program);
      return program;
    });
    await Promise.all(programs.map((program) => program.kill()));
  },

  /** Starts a game server from a shell command line, in which `serve` stands for the whole command. */
  serve: async ({ run }, use) => {
    await use(async (line = 'serve', options) => {
      // A server whose output is redirected cannot say which port it chose.
      const fixedPort = line.includes('>') ? await freePort() : 0;
      const command = `exec "${process.execPath}" dist/node/cli.js serve --port ${fixedPort}`;
      const server = run('sh', ['-c', line.replace('serve', command)], options);
      const patiently = { timeout: 20_000, intervals: [100] };
      if (!fixedPort) await expect.poll(() => server.output, patiently).toContain('Play at');

      const port = fixedPort || Number(/localhost:(\d+)/.exec(server.output)[1]);
      const url = `http://localhost:${port}/`;
      const health = async () => (await fetch(`${url}health`)).json();
      await expect(health).toPass(patiently);
      return Object.assign(server, { port, url, health });
    });
  },

  /** A Redis that can be killed, and started again empty on the same port. */
  redis: async ({ run }, use) => {
    const port = await freePort();
    const redis = {
      url: `redis://127.0.0.1:${port}`,
      async start() {
        const program = run('redis-server', ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '']);
        await expect.poll(() => program.output).toContain('Ready to accept');
        Object.assign(redis, { child: program.child, kill: program.kill });
      },
      async command(line) {
        const client = run('redis-cli', ['-p', `${port}`, ...line.split(' ')]);
        await expect.poll(() => client.output).toMatch(/^(OK|\d+)\n/);
      },
    };
    await redis.start();
    await use(redis);
  },

  /** Puts a slow network in front of a server. */
  // oxlint-disable-next-line no-empty-pattern -- As above.
  slowNetwork: async ({}, use) => {
    const proxies = [];
    await use(async (url, roundTripMs) => {
      const proxy = await aProxy(url, roundTripMs);
      proxies.push(proxy);
      return proxy;
    });
    for (const proxy of proxies) proxy.close();
  },

  /** Opens an address in a new browser profile. The test fails if that page has an uncaught error. */
  visit: async ({ browser }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (url, options = {}) => {
      const context = await browser.newContext({
        viewport: { width: 900, height: 620 },
        serviceWorkers: 'block',
        reducedMotion: 'reduce',
        ...options,
      });
      contexts.push(context);
      const page = await context.newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      await page.addInitScript(() =>
        addEventListener('securitypolicyviolation', ({ blockedURI }) => reportError(new Error(blockedURI))),
      );
      await page.goto(url);
      return { page, ...pongOn(page) };
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});
