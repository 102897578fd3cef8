import { ContainerModule } from 'inversify';
import { Display } from '../application/court/Display.ts';
import { MatchHost } from '../application/match/MatchHost.ts';
import { Settings } from '../application/memory/Settings.ts';
import { EyesFreeGuide } from '../application/sound/EyesFreeGuide.ts';
import { MatchSounds } from '../application/sound/MatchSounds.ts';
import { Speaker } from '../application/sound/Speaker.ts';
import { WebAudioSpeaker } from '../infrastructure/audio/WebAudioSpeaker.ts';
import { Listener } from './Listener.ts';
import { plain } from './plain.ts';

export const soundModule = new ContainerModule(({ bind }) => {
  bind(Speaker).to(WebAudioSpeaker);
  bind(Listener).toResolvedValue(plain(MatchSounds), [MatchHost, Speaker, Settings, Display]);
  bind(Listener).toResolvedValue(plain(EyesFreeGuide), [MatchHost, Speaker, Settings]);
});
