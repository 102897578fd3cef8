import { ContainerModule } from 'inversify';
import { Display } from '../application/display/Display.ts';
import { MatchHost } from '../application/session/MatchHost.ts';
import { Settings } from '../application/settings/Settings.ts';
import { Speaker } from '../application/sound/Speaker.ts';
import { WebAudioSpeaker } from '../infrastructure/audio/WebAudioSpeaker.ts';
import { EyesFreeGuide } from '../presentation/sound/EyesFreeGuide.ts';
import { MatchSounds } from '../presentation/sound/MatchSounds.ts';
import { Listener } from './Listener.ts';
import { plain } from './plain.ts';

export const soundModule = new ContainerModule(({ bind }) => {
  bind(Speaker).to(WebAudioSpeaker);
  bind(Listener).toResolvedValue(plain(MatchSounds), [MatchHost, Speaker, Settings, Display]);
  bind(Listener).toResolvedValue(plain(EyesFreeGuide), [MatchHost, Speaker, Settings]);
});
