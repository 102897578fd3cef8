import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { test as base } from './servers.ts';

export async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

export const test = base.extend({
  /** Starts a program that ends with the test. Its `output` is both of its streams. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  run: async ({}, use) => {
    const programs = [];
    await use((command, words, options) => {
      const child = spawn(command, words, options);
      const exited = once(child, 'exit');
      const program = { child, exited, output: '', kill: () => (child.kill('SIGKILL'), exited) };
      for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (program.output += text));
      programs.push(program);
      return program;
    });
    await Promise.all(programs.map((program) => program.kill()));
  },

  /** Starts a game server, by a shell's command line in which `serve` stands for the usual command. */
  serve: async ({ run }, use) => {
    await use(async (line = 'serve', options) => {
      const port = await freePort();
      const command = `exec "${process.execPath}" dist/node/cli.js serve --port ${port}`;
      const url = `http://127.0.0.1:${port}/`;
      const health = async () => (await fetch(`${url}health`)).json();
      const server = run('sh', ['-c', line.replace('serve', command)], options);
      await expect(health).toPass({ timeout: 20_000, intervals: [100] });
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
});
