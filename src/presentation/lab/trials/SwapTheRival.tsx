import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { RIVALS } from '../../../application/lab/rivals.ts';
import type { Wiring } from '../../../application/lab/Wiring.ts';
import type { Workbench } from '../../../application/lab/Workbench.ts';
import { Choice } from '../../parts/Choice.tsx';
import { BindingList } from '../BindingList.tsx';

export function SwapTheRival({ bench, wiring }: { readonly bench: Workbench; readonly wiring: Wiring }): JSX.Element {
  const bindings = useMemo(
    () => wiring.bindings().filter(({ token, needs }) => token === 'Rival' || needs.includes('Rival')),
    [bench.rivalName],
  );
  return (
    <>
      <Choice
        label="Bind Rival to"
        options={RIVALS}
        nameOf={({ name }) => name}
        value={RIVALS.find(({ name }) => name === bench.rivalName)!}
        onChange={(To) => bench.seat(wiring.rebindRival(To))}
      />
      <div role="status">
        <BindingList label="What the container now says" bindings={bindings} />
      </div>
    </>
  );
}
