const SECOND = 1000;
export const MINUTE = 60 * SECOND;
const DAY = 24 * 3600 * SECOND;

/** Every limit of the server; docs/hosting.md states them. Times are in milliseconds. */
export const LIMITS = {
  messageBytes: 16 << 10,
  unreadBytes: 256 << 10,
  hello: 10 * SECOND,
  request: 15 * SECOND,
  spectators: 100,
  socketsPerSeat: 8,
  chatLinesPerSeat: 100,
  arrivalsPerSeat: 1000,
  /** Berths looked at to see whether a custom fleet fits. */
  packingWork: 200_000,
  placing: 90 * SECOND,
  strangersClock: 45,
  unfinishedKept: 7 * DAY,
  finishedKept: 90 * DAY,
} as const;

/** The caps on each client. */
export interface ClientLimits {
  readonly requestsPerMinute: number;
  readonly newGamesPerMinute: number;
  readonly sockets: number;
  readonly messagesPerTenSeconds: number;
}

/** What holds unless the host sets others. */
export const CLIENT_LIMITS: ClientLimits = {
  requestsPerMinute: 600,
  newGamesPerMinute: 20,
  sockets: 50,
  messagesPerTenSeconds: 100,
};

export const NO_CLIENT_LIMITS: ClientLimits = {
  requestsPerMinute: Infinity,
  newGamesPerMinute: Infinity,
  sockets: Infinity,
  messagesPerTenSeconds: Infinity,
};
