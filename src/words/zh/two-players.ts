export const twoPlayers = {};
