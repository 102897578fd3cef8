import { ignoreBlockedStorage } from './ignoreBlockedStorage.ts';
import { storageKeyFor } from './KeyValueStore.ts';

/** On a site with several server processes, the address of the one that has this tab's room. It survives a reload. */
export class RoomAddressStore {
  #codeAndAddress = ignoreBlockedStorage(() => sessionStorage.getItem(storageKeyFor('room-address'))) ?? '';

  find(code: string): string | undefined {
    const [savedCode, address] = this.#codeAndAddress.split(' ');
    return savedCode === code ? address : undefined;
  }

  save(code: string, address: string): void {
    this.#codeAndAddress = `${code} ${address}`;
    ignoreBlockedStorage(() => sessionStorage.setItem(storageKeyFor('room-address'), this.#codeAndAddress));
  }
}
