import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { MapReader } from '../../application/arena/MapReader.ts';
import { ContainerInspector } from '../../application/lab/ContainerInspector.ts';
import { LabSession } from '../../application/lab/LabSession.ts';
import { Settings } from '../../application/settings/Settings.ts';
import { KeyboardDispatcher } from '../../domain/game/index.ts';
import { CourtPresenter } from '../court/CourtPresenter.ts';
import { EffectWorld } from '../effects/EffectWorld.ts';
import { InputTrace } from './InputTrace.ts';
import type { Chapter } from './readings.ts';
import { BreakTheRules } from './trials/BreakTheRules.tsx';
import { ButtonKeyboard } from './trials/ButtonKeyboard.tsx';
import { FrameRates } from './trials/FrameRates.tsx';
import { ListenerOrder } from './trials/ListenerOrder.tsx';
import { SparkCensus } from './trials/SparkCensus.tsx';
import { SwapTheRival } from './trials/SwapTheRival.tsx';
import { TestRuns } from './trials/TestRuns.tsx';
import { TranslateAMap } from './trials/TranslateAMap.tsx';
import { TwoScreens } from './trials/TwoScreens.tsx';

/** The thing to try in each lesson. */
@injectable()
export class Trials {
  constructor(
    @inject(LabSession) private readonly lab: LabSession,
    @inject(InputTrace) private readonly trace: InputTrace,
    @inject(KeyboardDispatcher) private readonly keyboard: KeyboardDispatcher,
    @inject(Settings) private readonly settings: Settings,
    @inject(ContainerInspector) private readonly wiring: ContainerInspector,
    @inject(EffectWorld) private readonly effects: EffectWorld,
    @inject(CourtPresenter) private readonly court: CourtPresenter,
    @inject(MapReader) private readonly reader: MapReader,
  ) {}

  for({ name }: Chapter): ComponentChild {
    const { lab, trace, keyboard, settings, wiring, effects, court } = this;
    return {
      language: <BreakTheRules />,
      events: <ListenerOrder />,
      ports: <ButtonKeyboard dispatcher={keyboard} keymap={settings.value.keymap} trace={trace} />,
      wiring: <SwapTheRival lab={lab} wiring={wiring} />,
      loop: <FrameRates />,
      testing: <TestRuns lab={lab} />,
      'aggregate-or-ecs': <SparkCensus lab={lab} effects={effects} court={court} />,
      'anti-corruption': <TranslateAMap reader={this.reader} />,
      rollback: <TwoScreens />,
    }[name];
  }
}
