import { computed } from '@preact/signals-core';
import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { layoutOf } from '../../application/display/CourtLayout.ts';
import { Display } from '../../application/display/Display.ts';
import type { Match } from '../../application/game/Match.ts';
import { InputSystem } from '../../application/input/InputSystem.ts';
import { Lobby } from '../../application/lobby/Lobby.ts';
import { OnlineSession } from '../../application/lobby/OnlineSession.ts';
import { Router } from '../../application/navigation/Router.ts';
import { ticksIn } from '../../domain/game/index.ts';
import { outcomeOfLeaving, type RoomView } from '../../domain/lobby/index.ts';
import { perSide } from '../../domain/shared/index.ts';
import { Button } from '../components/Button.tsx';
import { Countdown } from '../components/Countdown.tsx';
import { PauseButton } from '../components/PauseButton.tsx';
import { PlayArea } from '../components/PlayArea.tsx';
import { PlayHints } from '../page/PlayHints.tsx';
import type { Screen } from '../page/Screen.ts';
import { describeMatch } from '../text/names.ts';
import { AbsenceNotice } from './AbsenceNotice.tsx';
import { ConnectionStatus } from './ConnectionStatus.tsx';

const HINT_TICKS = ticksIn(1);

@injectable()
export class OnlineMatchScreen implements Screen {
  readonly name = 'onlineMatch';
  // The tick changes in every frame, and these only a few times in a match.
  readonly #leavingQuestion = computed(
    () => this.online.match && leavingQuestion(this.lobby.client?.room, this.online.match),
  );
  readonly #isBeginning = computed(() => (this.online.match?.tick ?? 0) < HINT_TICKS);

  constructor(
    @inject(OnlineSession) private readonly online: OnlineSession,
    @inject(Lobby) private readonly lobby: Lobby,
    @inject(Router) private readonly router: Router,
    @inject(Display) private readonly display: Display,
    @inject(PlayHints) private readonly hints: PlayHints,
    @inject(InputSystem) private readonly input: InputSystem,
  ) {}

  render(): ComponentChild {
    const [{ match }, { client }] = [this.online, this.lobby];
    if (!match || !client) return undefined;
    const { setup } = match;
    const you = client.room?.you;
    const layout = layoutOf(match, this.display);

    return (
      <PlayArea layout={layout} heading={describeMatch(match)}>
        <AbsenceNotice client={client} match={match} />
        <Countdown match={match} layout={layout} />
        {you && this.#isBeginning.value && !client.isCutOff && !client.netcode.match?.isPaused && (
          <p class={`hint ${you}`}>{this.hints.toMove(you, setup, layout.bottom !== undefined)}</p>
        )}
        <p class="pause-hint connection-status">
          {!client.isCutOff && !you && 'Watching · '}
          {!client.isCutOff && <ConnectionStatus client={client} />}
        </p>
        <PauseButton icon="cross" label="Leave the match" onPress={() => this.online.toggleLeaving()} />
        {this.online.isLeaving && (
          <div class="leave-prompt" role="alert">
            <p>{this.#leavingQuestion.value}</p>
            <div class="button-row">
              <Button onClick={() => this.online.toggleLeaving()}>Stay</Button>
              <Button onClick={() => this.router.reset()}>Leave{this.input.lastDevice === 'gamepad' && ' (B)'}</Button>
            </div>
          </div>
        )}
      </PlayArea>
    );
  }
}

function leavingQuestion(room: RoomView | undefined, { score, tick }: Match): string {
  if (!room?.you) return 'Stop watching?';
  const players = perSide((side) => ({ isAway: room.seats[side]?.isAway ?? true, hasPlayed: tick > 0 }));
  const { how } = outcomeOfLeaving({ progress: { score, ticks: tick }, players }, room.you);
  if (how === 'forfeit') return 'An online match cannot be paused. Leaving forfeits it.';
  return `${how === 'abandoned' ? 'Your rival is away' : 'Play has not begun'}. Leaving now ends the match with no result.`;
}
