// Why the server closes a WebSocket, in the standard's numbers.

export const POLICY = 1008;
export const RESTARTING = 1012;
export const TRY_AGAIN = 1013;
