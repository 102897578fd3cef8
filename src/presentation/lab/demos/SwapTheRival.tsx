import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ContainerInspector } from '../../../application/lab/ContainerInspector.ts';
import type { LabSession } from '../../../application/lab/LabSession.ts';
import { RIVALS } from '../../../application/lab/rivals.ts';
import { Choice } from '../../components/Choice.tsx';
import { ContainerBindingList } from '../ContainerBindingList.tsx';

export function SwapTheRival({ lab, inspector }: { lab: LabSession; inspector: ContainerInspector }): JSX.Element {
  // A new rival makes a new match, and so a new render.
  const { match } = lab;
  const bindings = useMemo(
    () => inspector.bindings().filter(({ token, dependencies }) => token === 'Rival' || dependencies.includes('Rival')),
    [match],
  );
  return (
    <>
      <Choice
        label="Bind Rival to"
        options={RIVALS}
        nameOf={({ name }) => name}
        value={RIVALS.find(({ name }) => name === lab.rivalName)!}
        onChange={(To) => lab.changeRival(inspector.rebindRival(To))}
      />
      <div role="status">
        <ContainerBindingList label="What the container now says" bindings={bindings} />
      </div>
    </>
  );
}
