import { keyFor } from './keyFor.ts';
import { unlessBlocked } from './unlessBlocked.ts';

/** The address of this tab's latest room. It outlasts a reload. */
export class StoredRoomAddress {
  #codeAndAddress = unlessBlocked(() => sessionStorage.getItem(keyFor('room-address'))) ?? '';

  find(code: string): string | undefined {
    const [keptCode, address] = this.#codeAndAddress.split(' ');
    return keptCode === code ? address : undefined;
  }

  keep(code: string, address: string): void {
    this.#codeAndAddress = `${code} ${address}`;
    unlessBlocked(() => sessionStorage.setItem(keyFor('room-address'), this.#codeAndAddress));
  }
}
