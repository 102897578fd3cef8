/** The address of the process that has this tab's room, on a site with several processes. */
export interface RoomAddressStore {
  find(code: string): string | undefined;
  save(code: string, address: string): void;
}
