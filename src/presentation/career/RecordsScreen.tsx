import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { RecordsService } from '../../application/career/RecordsService.ts';
import { Router } from '../../application/navigation/Router.ts';
import { RECORD_KINDS, type Category } from '../../domain/career/index.ts';
import { PRESET_NAMES, type PresetName } from '../../domain/game/index.ts';
import { CPU_SEATS, type CpuSeat } from '../../domain/opponent/index.ts';
import { BackButton } from '../components/Button.tsx';
import { Panel } from '../components/Panel.tsx';
import { Table, type Row } from '../components/Table.tsx';
import type { Screen } from '../page/Screen.ts';
import { CPU_NAMES, RULES_NAMES } from '../text/names.ts';
import { RECORD_LABELS } from '../text/recordLabels.ts';

@injectable()
export class RecordsScreen implements Screen {
  readonly name = 'records';

  constructor(
    @inject(RecordsService) private readonly service: RecordsService,
    @inject(Router) router: Router,
  ) {
    // Another tab may have set records.
    router.onShow(this.name, () => service.load());
  }

  render(): ComponentChild {
    return (
      <Panel class="form records" heading="Records">
        <div class="fields">
          <Table
            headings={['Rules', ...RECORD_KINDS.map((kind) => RECORD_LABELS[kind].name)]}
            rows={PRESET_NAMES.flatMap((rules) => this.#bests(rules))}
          />
          <Table headings={['Opponent', 'Won', 'Lost']} rows={CPU_SEATS.flatMap((cpu) => this.#results(cpu))} />
        </div>
        <div class="button-row">
          <BackButton primary />
        </div>
      </Panel>
    );
  }

  #bests(rules: PresetName): Row[] {
    const none = RECORD_KINDS.map(() => '–');
    return rowsFor(RULES_NAMES[rules], none, (category) => {
      const bests = this.service.records.bestsUnder(rules, category);
      const cells = RECORD_KINDS.map((kind) => {
        const { format, isCount } = RECORD_LABELS[kind];
        const [amount, unit] = format(bests[kind], rules);
        return amount > 0 && (isCount ? amount : `${amount} ${unit}`);
      });
      return cells.some(Boolean) ? cells.map((cell) => cell || '–') : undefined;
    });
  }

  #results(cpu: CpuSeat): Row[] {
    return rowsFor(CPU_NAMES[cpu], [0, 0], (category) => {
      const { won, lost } = this.service.records.resultsAgainst(cpu, category);
      return won + lost > 0 ? [won, lost] : undefined;
    });
  }
}

/** Assisted figures have a row of their own, once there are any. */
function rowsFor(name: string, none: Row, figuresFor: (category: Category) => Row | undefined): Row[] {
  const assisted = figuresFor('assisted');
  return [[name, ...(figuresFor('standard') ?? none)], ...(assisted ? [[`${name}, assisted`, ...assisted]] : [])];
}
