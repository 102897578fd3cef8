import { quote } from './quote.ts';

const MAX_LIST_LENGTH = 64;

/** One unchecked value in a draft of rules or an arena, which knows its own name so that a refusal can give it. */
export class Field {
  constructor(
    private readonly name: string,
    private readonly value: unknown,
  ) {}

  at(key: string): Field {
    return new Field(`${this.name}.${key}`, Reflect.get(this.#object(), key));
  }

  number(least: number, most: number): number {
    if (typeof this.value === 'number' && this.value >= least && this.value <= most) return this.value;
    throw this.#refusal(`a number from ${least} to ${most}`);
  }

  wholeNumber(least: number, most: number): number {
    if (Number.isInteger(this.value)) return this.number(least, most);
    throw this.#refusal(`a whole number from ${least} to ${most}`);
  }

  oneOf<Choice extends string | boolean>(choices: readonly Choice[]): Choice {
    const choice = choices.find((candidate) => candidate === this.value);
    if (choice !== undefined) return choice;
    throw this.#refusal(`one of ${choices.join(', ')}`);
  }

  list<Item>(shortest: number, check: (item: Field) => Item, longest = MAX_LIST_LENGTH): readonly Item[] {
    if (!Array.isArray(this.value) || this.value.length < shortest || this.value.length > longest) {
      throw this.#refusal(`a list of ${shortest} to ${longest} items`);
    }
    return Object.freeze(Array.from(this.value, (item, index) => check(new Field(`${this.name}[${index}]`, item))));
  }

  /** A misspelt rule would otherwise be ignored in silence. */
  refuseOthersThan(known: object): void {
    const unknown = Object.keys(this.#object()).find((key) => !Object.hasOwn(known, key));
    if (unknown) throw new RangeError(`${this.name}.${unknown} is not a rule`);
  }

  #object(): object {
    if (typeof this.value === 'object' && this.value !== null) return this.value;
    throw this.#refusal('an object');
  }

  #refusal(expected: string): RangeError {
    return new RangeError(`${this.name} must be ${expected}, not ${quote(this.value)}`);
  }
}
