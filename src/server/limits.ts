const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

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
  /** A round waits for its slowest game, so with a short clock placing takes at most so many moves' time. */
  movesToPlace: 3,
  strangersClock: 45,
  /** How long a challenge stays in the lobby while its host has no socket open. */
  challengeKept: MINUTE,
  /** How long a socket's secret is believed after it was checked. */
  secretTrusted: SECOND,
  /** How long a link that carries a name works. */
  linkKept: 10 * MINUTE,
  /** How often a feed looks for a change. */
  feedDelay: SECOND / 2,
  /** Rows in a page of the lobby or the standings, and of one player's games. */
  page: 50,
  ownPage: 20,
  /** A rating is provisional until it has so many games, against so many opponents. */
  provisionalGames: 10,
  provisionalOpponents: 3,
  /** After so long without a game it is provisional again, for so many games. */
  ratingTrusted: 180 * DAY,
  gamesAfterAbsence: 5,
  unfinishedKept: 7 * DAY,
  finishedKept: 90 * DAY,
  /** From its last change. One that has begun is kept as long as a finished game. */
  openTournamentKept: 30 * DAY,
  actsPerTournament: 1000,
  /** A client may read tournaments so many times as often as its cap on requests: a class of 40, each once a second. */
  pollsPerRequest: 2,
} as const;

/** The caps on each client. */
export interface ClientLimits {
  readonly requestsPerMinute: number;
  readonly newGamesPerMinute: number;
  readonly newNamesPerHour: number;
  readonly newTournamentsPerHour: number;
  readonly sockets: number;
  readonly messagesPerTenSeconds: number;
}

/**
 * What holds unless the host sets others. A class of 40 behind one address fits: in one minute each pupil may make
 * 40 requests, start 4 games and hold 4 sockets, and in an hour make a tournament. There are names for three classes an hour.
 */
export const CLIENT_LIMITS: ClientLimits = {
  requestsPerMinute: 1600,
  newGamesPerMinute: 160,
  newNamesPerHour: 120,
  newTournamentsPerHour: 40,
  sockets: 160,
  messagesPerTenSeconds: 100,
};

export const NO_CLIENT_LIMITS: ClientLimits = {
  requestsPerMinute: Infinity,
  newGamesPerMinute: Infinity,
  newNamesPerHour: Infinity,
  newTournamentsPerHour: Infinity,
  sockets: Infinity,
  messagesPerTenSeconds: Infinity,
};
