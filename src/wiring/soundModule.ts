import { ContainerModule } from 'inversify';
import { Display } from '../application/display/Display.ts';
import { CurrentSession } from '../application/session/CurrentSession.ts';
import { MatchEvents } from '../application/session/MatchEvents.ts';
import { Settings } from '../application/settings/Settings.ts';
import { Speaker } from '../application/sound/Speaker.ts';
import { WebAudioSpeaker } from '../infrastructure/audio/WebAudioSpeaker.ts';
import { EyesFreeGuide } from '../presentation/sound/EyesFreeGuide.ts';
import { MatchSounds } from '../presentation/sound/MatchSounds.ts';
import { EagerService } from './EagerService.ts';
import { bindPlain } from './factories.ts';

export const soundModule = new ContainerModule(({ bind }) => {
  bind(Speaker).to(WebAudioSpeaker);
  bindPlain(bind, MatchSounds, [MatchEvents, CurrentSession, Speaker, Settings, Display]);
  bind(EagerService).toService(MatchSounds);
  bindPlain(bind, EyesFreeGuide, [MatchEvents, Speaker, Settings]);
  bind(EagerService).toService(EyesFreeGuide);
});
