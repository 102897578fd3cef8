#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { version } from '../package.json';
import { ChildProcessBotRunner } from './infrastructure/bots/ChildProcessBotRunner.ts';
import { NodeComputer } from './infrastructure/node/NodeComputer.ts';
import { TiledReader } from './infrastructure/tiled/TiledReader.ts';
import { runCommandLine } from './presentation/cli/runCommandLine.ts';

// So few objects need no container. Built, this file is dist/node/cli.js.
const pathOf = (relative: string): string => fileURLToPath(new URL(/* @vite-ignore */ relative, import.meta.url));
const computer = new NodeComputer(pathOf('../web'), GAME_VERSION, new TiledReader());
await runCommandLine(computer, new ChildProcessBotRunner(pathOf('bots.js')), version);
