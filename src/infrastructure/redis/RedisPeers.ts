import { randomUUID } from 'node:crypto';
import { Redis, type RedisOptions } from 'ioredis';
import type { Logger } from 'pino';

const CHECK_INTERVAL_MS = 1000;
const REPLY_TIMEOUT_MS = 1500;

/** After an outage, the other processes may take this much longer than this one to reconnect. */
const RECONNECT_GRACE_MS = 5000;

/** A command fails at once while Redis is down, and the connection is retried for ever. */
const CONNECTION_OPTIONS = {
  // With version 3, Redis could lengthen these timeouts, or send the connection to another host.
  protocol: 2,
  lazyConnect: true,
  enableReadyCheck: false,
  enableOfflineQueue: false,
  autoResubscribe: false,
  maxRetriesPerRequest: 0,
  connectTimeout: 3000,
  socketTimeout: 3000,
  retryStrategy: () => 500,
} satisfies RedisOptions;

export interface Replies<Reply> {
  /** By the id of the process that sent each. */
  readonly replies: ReadonlyMap<string, Reply>;
  /** Every process has replied. */
  readonly isComplete: boolean;
}

interface AskOptions<Reply> {
  /** One process. The default is all the others. */
  readonly to?: string;
  /** Stops waiting at the first reply that passes. */
  readonly until?: (reply: Reply) => boolean;
}

interface Message {
  readonly id: string;
  readonly from: string;
  readonly request?: unknown;
  readonly reply?: unknown;
}

/**
 * Requests and replies between the processes of one site, over Redis's publish and subscribe.
 * Nothing is stored, so nothing goes stale when a process dies, or is lost when Redis comes back empty.
 */
export class RedisPeers<Request> {
  readonly #id = randomUUID();
  readonly #publisher: Redis;
  readonly #subscriber: Redis;
  readonly #pending = new Map<string, (message: Message) => void>();
  #isConnected = false;
  #isCompleteFrom = 0;

  constructor(
    url: string,
    private readonly answer: (request: Request) => Promise<unknown>,
    private readonly log: Logger,
  ) {
    this.#publisher = new Redis(url, CONNECTION_OPTIONS);
    this.#subscriber = new Redis(url, CONNECTION_OPTIONS);
    this.#subscriber.on('message', (_, text: string) => {
      this.#receive(text).catch((err: unknown) => log.warn({ err }, 'a message from redis was not handled'));
    });
  }

  get isConnected(): boolean {
    return this.#isConnected;
  }

  /** Throws if Redis cannot be used now. After that, it reconnects by itself. */
  async connect(): Promise<void> {
    const connections = [this.#publisher, this.#subscriber];
    await new Promise((resolve, reject) => {
      // The listeners stay, since ioredis prints any error that has none.
      for (const connection of connections) connection.on('error', reject);
      Promise.all(connections.map((connection) => connection.connect()))
        .then(() => this.#probe())
        .then(resolve, reject);
    }).catch((cause: Error) => {
      for (const connection of connections) connection.disconnect();
      throw new Error(`Redis cannot be reached: ${cause.message}`, { cause });
    });
    this.#isConnected = true;

    const check = (): void =>
      void this.#probe().then(
        () => this.#setConnected(true),
        () => this.#setConnected(false),
      );
    for (const connection of connections) connection.on('ready', check).on('close', () => this.#setConnected(false));
    setInterval(check, CHECK_INTERVAL_MS).unref();
  }

  /** Never throws, and gives up on a process that is slow to reply. */
  ask<Reply>(request: Request, { to, until }: AskOptions<Reply> = {}): Promise<Replies<Reply>> {
    const replies = new Map<string, Reply>();
    if (!this.#isConnected) return Promise.resolve({ replies, isComplete: false });

    return new Promise((resolve) => {
      const id = randomUUID();
      let expected = Infinity;
      const finish = (): void => {
        clearTimeout(timeout);
        this.#pending.delete(id);
        resolve({ replies, isComplete: replies.size >= expected && performance.now() > this.#isCompleteFrom });
      };
      const timeout = setTimeout(finish, REPLY_TIMEOUT_MS);
      this.#pending.set(id, ({ from, reply }) => {
        replies.set(from, reply as Reply);
        if (replies.size >= expected || until?.(reply as Reply)) finish();
      });
      this.#publish(to, { id, request }).then((receivers) => {
        // A message to all comes to this process too.
        expected = to ? receivers : receivers - 1;
        if (replies.size >= expected) finish();
      }, finish);
    });
  }

  async #receive(text: string): Promise<void> {
    const message = JSON.parse(text) as Message;
    const { id, from, request } = message;
    if (from === this.#id) return;
    if (request === undefined) this.#pending.get(id)?.(message);
    else await this.#publish(from, { id, reply: await this.answer(request as Request) });
  }

  /** Does all that a request needs, so it fails whenever a request would. It also renews the subscriptions. */
  async #probe(): Promise<void> {
    await Promise.all([
      this.#subscriber.subscribe(this.#channelOf(), this.#channelOf(this.#id)),
      this.#publish(this.#id, { id: 'probe' }),
    ]);
  }

  /** Gives the number of processes that it went to. */
  #publish(to: string | undefined, message: Omit<Message, 'from'>): Promise<number> {
    return this.#publisher.publish(this.#channelOf(to), JSON.stringify({ ...message, from: this.#id }));
  }

  /** Channels span all of Redis's databases, so the name keeps apart sites that were given different ones. */
  #channelOf(process = 'all'): string {
    return `ddd-pong:${this.#publisher.options.db ?? 0}:${process}`;
  }

  #setConnected(isConnected: boolean): void {
    if (isConnected === this.#isConnected) return;
    this.#isConnected = isConnected;
    this.#isCompleteFrom = performance.now() + RECONNECT_GRACE_MS;
    if (isConnected) this.log.info('redis is back');
    else this.log.warn('redis is unreachable');
  }
}
