import TestRunner from 'jest-runner';

/** What earlier mutants in this process showed about each test file, by its path. */
const history = new Map();
let runCount = 0;

/**
 * A Jest runner for Stryker, which runs Jest once for each mutant and would otherwise load every test file each time.
 * It skips the files that have none of the tests that cover the mutant, and stops at the first file that fails.
 */
export default class FailFastJestRunner extends TestRunner {
  async runTests(files, watcher) {
    let hasFailed = false;
    this.on('test-file-failure', () => void (hasFailed = true));
    this.on('test-file-success', ([file, { numFailingTests, testResults }]) => {
      hasFailed = numFailingTests > 0;
      for (const { fullName } of testResults) historyOf(file).testNames.add(fullName);
      if (hasFailed) historyOf(file).lastFailedRun = ++runCount;
    });

    const coveringTests = new RegExp(this._globalConfig.testNamePattern ?? '', 'i');
    for (const file of files.filter((each) => mayContain(each, coveringTests)).sort(byLatestFailure)) {
      await super.runTests([file], watcher, { serial: true });
      if (hasFailed) return;
    }
  }
}

function historyOf({ path }) {
  if (!history.has(path)) history.set(path, { testNames: new Set(), lastFailedRun: 0 });
  return history.get(path);
}

function mayContain(file, pattern) {
  const { testNames } = historyOf(file);
  return testNames.size === 0 || [...testNames].some((name) => pattern.test(name));
}

/** Neighbouring mutants are usually killed by the same file. */
function byLatestFailure(one, other) {
  return historyOf(other).lastFailedRun - historyOf(one).lastFailedRun;
}
