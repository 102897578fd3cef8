import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { CPU_SEATS } from '../../application/match/Seat.ts';
import { Records } from '../../application/memory/Records.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';
import { PRESET_NAMES } from '../../domain/rules/presets.ts';
import { Hints } from '../page/Hints.tsx';
import { CPU_NAMES, inKilometresAnHour, RULES_NAMES } from '../page/names.ts';
import type { Screen } from '../page/Screen.ts';
import { Button } from '../parts/Button.tsx';
import { Panel } from '../parts/Panel.tsx';
import { Table } from '../parts/Table.tsx';

@injectable()
export class RecordsScreen implements Screen {
  readonly name = 'records';
  readonly follows = [this.records];

  constructor(
    @inject(Records) private readonly records: Records,
    @inject(ScreenFlow) private readonly flow: ScreenFlow,
    @inject(Hints) private readonly hints: Hints,
  ) {
    // Another tab may have played since.
    flow.changed.connect((_, to) => {
      if (to === this.name) void records.load();
    });
  }

  render(): ComponentChild {
    const bests = PRESET_NAMES.map((rules) => {
      const { longestRally, topSpeed } = this.records.bestsUnder(rules);
      const figures = longestRally > 0 ? [longestRally, `${inKilometresAnHour(topSpeed, rules)} km/h`] : ['–', '–'];
      return [RULES_NAMES[rules], ...figures];
    });
    const results = CPU_SEATS.map((cpu) => {
      const { won, lost } = this.records.resultsAgainst(cpu);
      return [CPU_NAMES[cpu], won, lost];
    });

    return (
      <Panel class="form records" heading="Records" footer={this.hints.forMenu()}>
        <div class="fields">
          <Table headings={['Rules', 'Longest rally', 'Top speed']} rows={bests} />
          <Table headings={['Opponent', 'Won', 'Lost']} rows={results} />
        </div>
        <div class="pairs">
          <Button primary onClick={() => this.flow.goBack()}>
            Back
          </Button>
        </div>
      </Panel>
    );
  }
}
