import { readFileSync } from 'node:fs';
import { NO_HIGHLIGHTS } from '../../../src/domain/career/recordKinds.ts';
import { nicknameFormat } from '../../../src/infrastructure/storage/formats/nicknameFormat.ts';
import { ownArenaFormat } from '../../../src/infrastructure/storage/formats/ownArenaFormat.ts';
import { recordsFormat } from '../../../src/infrastructure/storage/formats/recordsFormat.ts';
import { savedReplayFormat } from '../../../src/infrastructure/storage/formats/savedReplayFormat.ts';
import {
  coachOfferFormat,
  lastSetupFormat,
  settingsFormat,
} from '../../../src/infrastructure/storage/formats/settingsFormats.ts';
import { trainingFormat } from '../../../src/infrastructure/storage/formats/trainingFormat.ts';
import { readJson, writeJson } from '../../../src/infrastructure/storage/JsonFormat.ts';
import { storageKeyFor } from '../../../src/infrastructure/storage/KeyValueStore.ts';

const released = JSON.parse(readFileSync('tests/released/0.1.0/browser-storage.json', 'utf8'));
const texts = { ...released.localStorage, ...released.indexedDB.entries };
const textsOf = ({ name }) =>
  Object.keys(texts).flatMap((key) => (key.startsWith(storageKeyFor(name)) ? texts[key] : []));
const readReleased = (format) => readJson(format, textsOf(format)[0]);

describe('what release 0.1.0 stored', () => {
  it.each([settingsFormat, lastSetupFormat, coachOfferFormat, nicknameFormat, ownArenaFormat, savedReplayFormat])(
    'as its $name is read, and written back unchanged',
    (format) => {
      const rewritten = textsOf(format).map((text) => JSON.parse(writeJson(format, readJson(format, text))));

      expect(rewritten).not.toEqual([]);
      expect(rewritten).toEqual(textsOf(format).map((text) => JSON.parse(text)));
    },
  );

  it('as records becomes the standard records', () => {
    const records = readReleased(recordsFormat);

    expect(records.bestsUnder('basic', 'standard')).toMatchObject({ longestRally: 1, topSpeed: 500 });
    expect(records.resultsAgainst('cpu-1', 'standard')).toEqual({ won: 1, lost: 0 });
    expect(records.books.assisted).toEqual({ bests: {}, results: {} });
  });

  it('as training results keeps the tutorial, the medals and the rungs', () => {
    const training = readReleased(trainingFormat);

    expect([training.hasFinishedTutorial, training.medalIn('machine'), training.categoryOfWin(0)]).toEqual([
      true,
      'gold',
      'standard',
    ]);
  });
});

describe('version 2', () => {
  const book = (won) => ({ bests: {}, results: { 'cpu-2': { won, lost: 1 } } });

  it.each([
    { format: recordsFormat, data: { ...book(2), assisted: book(3) } },
    {
      format: trainingFormat,
      data: {
        bests: { targets: 4 },
        rungsWon: [1],
        assisted: { bests: { survive: 2 }, rungsWon: [0] },
        lessonsPassed: [0, 2],
      },
    },
  ])('of the $format.name is read, and written back unchanged', ({ format, data }) => {
    const stored = { version: 2, data };

    expect(JSON.parse(writeJson(format, readJson(format, JSON.stringify(stored))))).toEqual(stored);
  });

  it('of the records starts a kind that it does not have at 0', () => {
    const data = { bests: { modern: { longestRally: 4 } }, results: {}, assisted: book(0) };

    const records = readJson(recordsFormat, JSON.stringify({ version: 2, data }));

    expect(records.bestsUnder('modern', 'standard')).toEqual({ ...NO_HIGHLIGHTS, longestRally: 4 });
  });

  it('of the records keeps a kind that a newer game added', () => {
    const data = { bests: { modern: { mostAces: 3 } }, results: {}, assisted: book(0) };
    const match = { seats: { left: 'human' }, rules: 'modern', category: 'standard', highlights: NO_HIGHLIGHTS };
    const records = readJson(recordsFormat, JSON.stringify({ version: 2, data })).afterPoint(match);

    expect(JSON.parse(writeJson(recordsFormat, records)).data.bests.modern.mostAces).toBe(3);
  });
});
