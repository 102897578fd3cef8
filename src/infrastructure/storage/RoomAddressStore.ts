import { keyFor } from './KeyValueStore.ts';
import { unlessBlocked } from './unlessBlocked.ts';

/** On a site with several server processes, the address of the one that has this tab's room. It survives a reload. */
export class RoomAddressStore {
  #codeAndAddress = unlessBlocked(() => sessionStorage.getItem(keyFor('room-address'))) ?? '';

  find(code: string): string | undefined {
    const [savedCode, address] = this.#codeAndAddress.split(' ');
    return savedCode === code ? address : undefined;
  }

  save(code: string, address: string): void {
    this.#codeAndAddress = `${code} ${address}`;
    unlessBlocked(() => sessionStorage.setItem(keyFor('room-address'), this.#codeAndAddress));
  }
}
