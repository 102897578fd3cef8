import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MapReader, MapReading } from '../../../application/arena/MapReader.ts';
import { ArenaPreview } from '../../arena/ArenaPreview.tsx';
import { describeArena } from '../../arena/describeArena.ts';
import { Choice } from '../../components/Choice.tsx';
import { pair } from '../format.ts';
import { Outcome } from './Outcome.tsx';
import { SAMPLE_MAPS } from './sampleMaps.ts';

type SampleName = keyof typeof SAMPLE_MAPS;

export function MapImportDemo({ reader }: { readonly reader: MapReader }): JSX.Element {
  const [sample, setSample] = useState<SampleName>('Two tiles');
  const [text, setText] = useState(SAMPLE_MAPS[sample]);
  const [result, setResult] = useState<MapReading | Error>();
  useEffect(() => {
    reader
      .read('map', (path) => (path === 'map' ? new TextEncoder().encode(text) : undefined))
      .then(setResult, setResult);
  }, [text]);

  const reading = result instanceof Error ? undefined : result;
  const corners = reading?.plan.walls[0]?.outlines[0]?.slice(0, 12).map(pair);
  return (
    <>
      <Choice
        label="Saved as"
        options={Object.keys(SAMPLE_MAPS) as SampleName[]}
        value={sample}
        onChange={(next) => {
          setSample(next);
          setText(SAMPLE_MAPS[next]);
        }}
      />
      <div class="side-by-side map-and-arena">
        <textarea
          aria-label="The map's file"
          rows={13}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <ArenaPreview plan={reading?.plan} />
      </div>
      <Outcome isBad={result instanceof Error || Boolean(reading?.problems.length)}>
        {result instanceof Error && `It cannot be read, because ${result.message}.`}
        {reading && `The domain gets ${describeArena(reading.plan)}${corners ? `: ${corners.join(' ')}` : ''}. `}
        {reading?.problems[0] && `But ${reading.problems[0]}.`}
      </Outcome>
    </>
  );
}
