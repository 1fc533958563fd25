const SECOND = 1000;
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
  /** Berths looked at to see whether a custom fleet fits: a few milliseconds. */
  packingWork: 200_000,
  placing: 90 * SECOND,
  strangersClock: 45,
  unfinishedKept: 7 * DAY,
  finishedKept: 90 * DAY,
} as const;

/** For each client address. `--no-rate-limit` lifts these. */
export const CLIENT_LIMITS = {
  requestsPerMinute: 600,
  newGamesPerMinute: 20,
  sockets: 50,
  messagesPerTenSeconds: 100,
} as const;
