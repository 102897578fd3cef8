import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import TestRunner from 'jest-runner';

/** Each test's name and duration, by file. Stryker's first run, which has no mutant, writes it in the sandbox. */
const TIMINGS_FILE = 'test-timings.json';

/** Roughly how long Jest takes to load a test file. */
const LOAD_MS = 80;

let timings;

/** How often each file has killed a mutant lately. Neighbouring mutants are usually killed by the same file. */
const recentKills = new Map();

/**
 * A Jest runner for Stryker, which runs Jest once for each mutant. Of the files whose tests cover the mutant, it runs
 * those that are quick and likely to fail first, and stops at the first failure.
 */
export default class FailFastJestRunner extends TestRunner {
  async runTests(files, watcher) {
    if (!timings && !existsSync(TIMINGS_FILE)) return this.#recordTimings(files, watcher);
    timings ??= JSON.parse(readFileSync(TIMINGS_FILE, 'utf8'));

    let hasFailed = false;
    this.on('test-file-failure', () => void (hasFailed = true));
    this.on('test-file-success', ([, { numFailingTests }]) => void (hasFailed = numFailingTests > 0));
    for (const file of inBestOrder(files, new RegExp(this._globalConfig.testNamePattern ?? '', 'i'))) {
      await super.runTests([file], watcher, { serial: true });
      if (hasFailed) return countKill(file);
    }
  }

  async #recordTimings(files, watcher) {
    const byFile = {};
    this.on('test-file-success', ([{ path }, { testResults }]) => {
      byFile[path] = testResults.map(({ fullName, duration }) => ({ fullName, duration }));
    });
    await super.runTests(files, watcher, { serial: true });
    writeFileSync(TIMINGS_FILE, JSON.stringify(byFile));
  }
}

function inBestOrder(files, coveringTests) {
  const costs = new Map();
  for (const file of files) {
    const tests = timings[file.path].filter(({ fullName }) => coveringTests.test(fullName));
    const ms = tests.reduce((sum, { duration }) => sum + duration, LOAD_MS);
    if (tests.length > 0) costs.set(file, ms / (0.1 + (recentKills.get(file.path) ?? 0)));
  }
  return [...costs.keys()].sort((one, other) => costs.get(one) - costs.get(other));
}

function countKill({ path }) {
  for (const [file, kills] of recentKills) recentKills.set(file, kills * 0.8);
  recentKills.set(path, (recentKills.get(path) ?? 0) + 1);
}
