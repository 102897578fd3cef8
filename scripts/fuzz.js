// Runs each reader's fuzz tests at length, in a process of its own with limits on memory and time.
import { spawnSync } from 'node:child_process';
import { runCLI } from 'jest';

const READERS = {
  replays: 'replayFile',
  maps: 'badMaps',
  links: 'routeUrls',
  settings: 'StoredValue',
  messages: 'RoomGateway',
};
const RUNS = Number(process.env.FUZZ_RUNS ?? 20_000);
const MAX_MEGABYTES = 500;
const MAX_MS = 30_000 + RUNS * 10;

async function fuzz(reader) {
  const options = { _: [READERS[reader]], testNamePattern: 'whatever', runInBand: true, testTimeout: MAX_MS };
  const { results } = await runCLI({ ...options, reporters: [] }, ['.']);
  for (const { failureMessage } of results.testResults) if (failureMessage) console.error(failureMessage);

  const megabytes = Math.round(process.resourceUsage().maxRSS / 1000);
  const cases = results.numPassedTests * RUNS;
  console.log(`${reader}: ${cases} cases passed in ${Math.round(process.uptime())} s and ${megabytes} MB`);
  if (!results.success || cases === 0 || megabytes > MAX_MEGABYTES) process.exitCode = 1;
}

function fuzzInChildProcess(reader) {
  const { status, error } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${MAX_MEGABYTES / 2}`, process.argv[1], reader],
    { stdio: 'inherit', timeout: MAX_MS, env: { ...process.env, FUZZ_RUNS: RUNS } },
  );
  if (status === 0) return;
  console.error(`${reader} failed${error ? `: ${error.message}` : ''}`);
  process.exitCode = 1;
}

if (process.argv[2]) await fuzz(process.argv[2]);
else Object.keys(READERS).forEach(fuzzInChildProcess);
