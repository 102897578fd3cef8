import { keyFor } from './keyFor.ts';
import { unlessBlocked } from './unlessBlocked.ts';

/** The address of this tab's latest room. It survives a reload. */
export class BrowserRoomAddressStore {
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
