import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Records } from '../../application/career/Records.ts';
import { Router } from '../../application/navigation/Router.ts';
import type { Category } from '../../domain/career/index.ts';
import { PRESET_NAMES, type PresetName } from '../../domain/game/index.ts';
import { CPU_SEATS, type CpuSeat } from '../../domain/opponent/index.ts';
import { Button } from '../components/Button.tsx';
import { Panel } from '../components/Panel.tsx';
import { Table, type Row } from '../components/Table.tsx';
import { Hints } from '../page/Hints.tsx';
import type { Screen } from '../page/Screen.ts';
import { CPU_NAMES, RULES_NAMES } from '../text/names.ts';
import { inKilometresAnHour } from '../text/resultText.ts';

@injectable()
export class RecordsScreen implements Screen {
  readonly name = 'records';

  constructor(
    @inject(Records) private readonly records: Records,
    @inject(Router) private readonly router: Router,
    @inject(Hints) private readonly hints: Hints,
  ) {
    // Another tab may have played since.
    router.onShow(this.name, () => records.load());
  }

  render(): ComponentChild {
    return (
      <Panel class="form records" heading="Records" footer={this.hints.forMenu()}>
        <div class="fields">
          <Table
            headings={['Rules', 'Longest rally', 'Top speed']}
            rows={PRESET_NAMES.flatMap((rules) => this.#bests(rules))}
          />
          <Table headings={['Opponent', 'Won', 'Lost']} rows={CPU_SEATS.flatMap((cpu) => this.#results(cpu))} />
        </div>
        <div class="pairs">
          <Button primary onClick={() => this.router.goBack()}>
            Back
          </Button>
        </div>
      </Panel>
    );
  }

  #bests(rules: PresetName): Row[] {
    return rowsFor(RULES_NAMES[rules], ['–', '–'], (category) => {
      const { longestRally, topSpeed } = this.records.bestsUnder(rules, category);
      return longestRally > 0 ? [longestRally, `${inKilometresAnHour(topSpeed, rules)} km/h`] : undefined;
    });
  }

  #results(cpu: CpuSeat): Row[] {
    return rowsFor(CPU_NAMES[cpu], [0, 0], (category) => {
      const { won, lost } = this.records.resultsAgainst(cpu, category);
      return won + lost > 0 ? [won, lost] : undefined;
    });
  }
}

/** Assisted figures have a row of their own, once there are any. */
function rowsFor(name: string, none: Row, figuresFor: (category: Category) => Row | undefined): Row[] {
  const assisted = figuresFor('assisted');
  return [[name, ...(figuresFor('standard') ?? none)], ...(assisted ? [[`${name}, assisted`, ...assisted]] : [])];
}
