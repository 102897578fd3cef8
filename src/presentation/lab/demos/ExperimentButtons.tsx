import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { Outcome } from './Outcome.tsx';

interface Props {
  /** Each returns a description of its result, or throws. */
  readonly experiments: Readonly<Record<string, () => string>>;
  readonly prompt: string;
}

export function ExperimentButtons({ experiments, prompt }: Props): JSX.Element {
  const [outcome, setOutcome] = useState({ text: prompt, isBad: false });
  const run = (experiment: () => string): void => {
    try {
      setOutcome({ text: experiment(), isBad: false });
    } catch (error) {
      const { name, message } = error as Error;
      setOutcome({ text: name === 'Error' ? message : `${name}: ${message}`, isBad: true });
    }
  };

  return (
    <>
      <div class="button-row">
        {Object.entries(experiments).map(([name, experiment]) => (
          <Button key={name} onClick={() => run(experiment)}>
            {name}
          </Button>
        ))}
      </div>
      <Outcome isBad={outcome.isBad}>{outcome.text}</Outcome>
    </>
  );
}
