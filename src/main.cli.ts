#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { version } from '../package.json';
import { NodeComputer } from './infrastructure/node/NodeComputer.ts';
import { TiledReader } from './infrastructure/tiled/TiledReader.ts';
import { runCommandLine } from './presentation/cli/runCommandLine.ts';

// So few objects need no container. Built, this file is dist/node/cli.js, beside dist/web.
const site = fileURLToPath(new URL(/* @vite-ignore */ '../web', import.meta.url));
await runCommandLine(new NodeComputer(site, GAME_VERSION, new TiledReader()), version);
