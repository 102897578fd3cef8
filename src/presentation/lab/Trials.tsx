import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { MapReader } from '../../application/arenas/MapReader.ts';
import { Journey } from '../../application/lab/Journey.ts';
import { Wiring } from '../../application/lab/Wiring.ts';
import { Workbench } from '../../application/lab/Workbench.ts';
import { Settings } from '../../application/memory/Settings.ts';
import { KeyboardDispatcher } from '../../domain/keyboard/KeyboardDispatcher.ts';
import { CourtPresenter } from '../court/CourtPresenter.ts';
import { EffectWorld } from '../effects/EffectWorld.ts';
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
    @inject(Workbench) private readonly bench: Workbench,
    @inject(Journey) private readonly journey: Journey,
    @inject(KeyboardDispatcher) private readonly keyboard: KeyboardDispatcher,
    @inject(Settings) private readonly settings: Settings,
    @inject(Wiring) private readonly wiring: Wiring,
    @inject(EffectWorld) private readonly effects: EffectWorld,
    @inject(CourtPresenter) private readonly court: CourtPresenter,
    @inject(MapReader) private readonly reader: MapReader,
  ) {}

  for({ name }: Chapter): ComponentChild {
    const { bench, journey, keyboard, settings, wiring, effects, court } = this;
    return {
      language: <BreakTheRules />,
      events: <ListenerOrder />,
      ports: <ButtonKeyboard dispatcher={keyboard} keymap={settings.value.keymap} journey={journey} />,
      wiring: <SwapTheRival bench={bench} wiring={wiring} />,
      loop: <FrameRates />,
      testing: <TestRuns bench={bench} />,
      'aggregate-or-ecs': <SparkCensus bench={bench} effects={effects} court={court} />,
      'anti-corruption': <TranslateAMap reader={this.reader} />,
      rollback: <TwoScreens />,
    }[name];
  }
}
