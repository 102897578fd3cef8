import { readdirSync, readFileSync } from 'node:fs';
import contextMap from '../src/context-map.json';

describe('the context map', () => {
  it('has every folder of the domain', () => {
    expect(Object.keys(contextMap).toSorted()).toEqual(readdirSync('src/domain').toSorted());
  });

  it('is what the architecture page draws', () => {
    const arrows = [...readFileSync('docs/architecture.md', 'utf8').matchAll(/(\w+) --> (\w+)/g)];
    const reachedFrom = (context) =>
      arrows.flatMap(([, from, to]) => (from === context ? [to, ...reachedFrom(to)] : []));

    for (const [context, upstream] of Object.entries(contextMap)) {
      expect([context, new Set(reachedFrom(context))]).toEqual([context, new Set(upstream)]);
    }
  });
});
