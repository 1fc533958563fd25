/** What only the terminal says about names, the lobby and standings. */
export const c = {
  lostSecret: (name: string, command: string) =>
    `The secret kept here for ${name} no longer works: it was replaced, or the name was removed. ` +
    `Enter the new code with "${command} --use", or go on without the name after "${command} --forget".`,
  redirected: (address: string) =>
    `The server redirects to ${address}, and a name’s secret goes to no other address. Give the server’s own address.`,
  seatNotKept: (cause: string) => `Warning: your seat can’t be kept, so you can’t come back to it (${cause}).`,
};
