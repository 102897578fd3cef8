import { computed, effect, untracked } from '@preact/signals-core';
import { layoutOf } from '../../application/display/CourtLayout.ts';
import type { Display } from '../../application/display/Display.ts';
import type { Match } from '../../application/game/Match.ts';
import type { CurrentSession } from '../../application/session/CurrentSession.ts';
import type { MatchEvents, MatchListener } from '../../application/session/MatchEvents.ts';
import type { Settings } from '../../application/settings/Settings.ts';
import { loneHumanIn } from '../../application/setup/MatchSetup.ts';
import type { Note, Speaker } from '../../application/sound/Speaker.ts';
import { POWERS } from '../../domain/arena/index.ts';
import type { GameEvent } from '../../domain/game/index.ts';
import type { Side } from '../../domain/shared/index.ts';

/** In semitones. The pitch goes one step up this pentatonic scale for every two hits, and stays at the top. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

/** Hard left or right is tiring in headphones. */
const MAX_PAN = 0.7;

/** Plays a sound for each domain event, panned to where it happened. */
export class MatchSounds implements MatchListener {
  constructor(
    events: MatchEvents,
    current: CurrentSession,
    private readonly speaker: Speaker,
    private readonly settings: Settings,
    private readonly display: Display,
  ) {
    events.addListener(this);

    // A sample plays when the volume changes.
    let { volume } = settings.value;
    effect(() => {
      if (settings.value.volume !== volume) untracked(() => speaker.play({ sound: 'hit' }));
      volume = settings.value.volume;
    });

    computed(() => current.countdown).subscribe((number) => number > 0 && speaker.play({ sound: 'count' }));
  }

  onEvent(event: GameEvent, match: Match): void {
    const isArcade = match.setup.rules === 'arcade' || this.settings.value.theme === '1972';
    const note = isArcade ? arcadeNote(event) : modernNote(event, match);
    if (!note) return;

    const layout = layoutOf(match, this.display);
    const across = 'at' in event ? layout.toDisplay(event.at).x / (layout.displayedSize.width / 2) : 0;
    this.speaker.play({ ...note, pan: across * MAX_PAN });
  }
}

function modernNote(event: GameEvent, { setup, game }: Match): Note | undefined {
  const soundsLikeWin = (winner: Side): boolean => (loneHumanIn(setup) ?? winner) === winner;
  const pitchAt = (rally: number): number | undefined => SCALE[Math.min(Math.floor(rally / 2), SCALE.length - 1)];

  switch (event.type) {
    case 'serve':
      return { sound: 'serve' };
    case 'hit':
      return { sound: 'hit', pitch: pitchAt(event.rally) };
    case 'bounce':
    case 'glance':
      return { sound: 'bounce', pitch: pitchAt(game.ball.rally) };
    case 'score':
      return game.scoreBoard.winner() ? undefined : { sound: soundsLikeWin(event.scorer) ? 'pointWon' : 'pointLost' };
    case 'gameOver':
      return { sound: soundsLikeWin(event.winner) ? 'matchWon' : 'matchLost' };
    case 'bump':
    case 'boost':
    case 'portal':
    case 'collect':
      return { sound: event.type };
    case 'spawn':
      return { sound: 'collect', pitch: 7, volume: 0.35 };
    case 'use':
      return { sound: POWERS[event.power].sound ?? 'bump' };
    case 'expire':
      return { sound: 'collect', pitch: -12, volume: 0.5 };
    case 'let':
      return undefined;
  }
}

/** The 1972 arcade machine had three sounds, and they never changed. */
function arcadeNote({ type }: GameEvent): Note | undefined {
  if (type === 'hit') return { sound: 'arcadeHit' };
  if (type === 'bounce' || type === 'glance') return { sound: 'arcadeBounce' };
  return type === 'score' ? { sound: 'arcadePoint' } : undefined;
}
