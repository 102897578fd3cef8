import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { presets } from '../../../domain/game/index.ts';
import { SIDES, type Side } from '../../../domain/shared/index.ts';
import { Button } from '../../components/Button.tsx';
import { Choice } from '../../components/Choice.tsx';
import { FarApart } from './FarApart.ts';
import { SmallCourt } from './SmallCourt.tsx';

const DRAWINGS = ['The present', 'As the game does'] as const;

export function TwoScreens(): JSX.Element {
  const [roundTripMs, setRoundTrip] = useState(200);
  const [drawing, setDrawing] = useState<(typeof DRAWINGS)[number]>('The present');
  const [isRunning, setRunning] = useState(false);
  const [, setFrame] = useState(0);
  const players = useMemo(() => new FarApart(drawing === 'The present'), [drawing]);
  players.setRoundTrip(roundTripMs);

  useEffect(() => {
    if (!isRunning) return undefined;
    let previous: number | undefined;
    let request = requestAnimationFrame(function onFrame(time) {
      players.runFrame(Math.min(100, time - (previous ?? time)));
      setFrame((previous = time));
      request = requestAnimationFrame(onFrame);
    });
    return () => cancelAnimationFrame(request);
  }, [players, isRunning]);

  return (
    <>
      <div class="side-by-side">
        {SIDES.map((side) => (
          <PlayersScreen key={side} side={side} players={players} />
        ))}
      </div>
      <label class="field">
        <span>Round trip</span> <small>{roundTripMs} ms each</small>
        <input
          type="range"
          min={0}
          max={400}
          step={10}
          value={roundTripMs}
          onInput={(event) => setRoundTrip(event.currentTarget.valueAsNumber)}
        />
      </label>
      <Choice label="What is drawn" options={DRAWINGS} nameOf={String} value={drawing} onChange={setDrawing} />
      <Button onClick={() => setRunning(!isRunning)}>{isRunning ? 'Stop' : 'Start'} the two players</Button>
    </>
  );
}

function PlayersScreen({ side, players }: { readonly side: Side; readonly players: FarApart }): JSX.Element {
  const { court, ballRadius, paddleWidth, paddleLength, paddleInset } = presets.modern;
  const { client, corrections } = players.screens[side];
  const { rollback, interpolation } = client.play ?? {};
  const { ball, paddles } = interpolation?.frame ?? { ball: { x: 0, y: 0 }, paddles: { left: 0, right: 0 } };
  const sure = rollback?.at(rollback.confirmedTick).snapshot.ball ?? ball;
  const caption = (
    <>
      {side === 'left' ? 'Left' : 'Right'} is guessing <b>{rollback ? rollback.present - rollback.confirmedTick : 0}</b>{' '}
      ticks
      <br />
      Ball corrected: <b>{corrections}</b>
    </>
  );

  return (
    <SmallCourt court={court} label={`The ${side} player's screen`} caption={caption}>
      {SIDES.map((each) => (
        <rect
          key={each}
          class={each}
          x={(each === 'left' ? -1 : 1) * (court.width / 2 - paddleInset) - paddleWidth}
          y={paddles[each] - paddleLength[each] / 2}
          width={paddleWidth * 2}
          height={paddleLength[each]}
          rx={paddleWidth}
        />
      ))}
      <circle class="sure" cx={sure.x} cy={sure.y} r={ballRadius * 2} />
      <circle cx={ball.x} cy={ball.y} r={ballRadius * 2} />
    </SmallCourt>
  );
}
