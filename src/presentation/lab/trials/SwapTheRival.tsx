import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ContainerInspector } from '../../../application/lab/ContainerInspector.ts';
import type { LabSession } from '../../../application/lab/LabSession.ts';
import { RIVALS } from '../../../application/lab/rivals.ts';
import { Choice } from '../../components/Choice.tsx';
import { BindingList } from '../BindingList.tsx';

export function SwapTheRival({
  lab,
  wiring,
}: {
  readonly lab: LabSession;
  readonly wiring: ContainerInspector;
}): JSX.Element {
  // A new rival makes a new match, and so a new render.
  const { match } = lab;
  const bindings = useMemo(
    () => wiring.bindings().filter(({ token, needs }) => token === 'Rival' || needs.includes('Rival')),
    [match],
  );
  return (
    <>
      <Choice
        label="Bind Rival to"
        options={RIVALS}
        nameOf={({ name }) => name}
        value={RIVALS.find(({ name }) => name === lab.rivalName)!}
        onChange={(To) => lab.changeRival(wiring.rebindRival(To))}
      />
      <div role="status">
        <BindingList label="What the container now says" bindings={bindings} />
      </div>
    </>
  );
}
