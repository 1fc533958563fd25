export const twoPlayers = {
  twoPlayers: {
    title: 'Two players',
    description: 'Take turns at this screen. A cover hides each fleet from the other player.',
    passTo: (name: string) => `Pass to ${name}`,
    toPlace: (name: string, other: string) => `${name} places a fleet. ${other}, look away.`,
    toFire: (name: string, other: string) => `${name} fires next. ${other}, look away.`,
    uncover: (name: string) => `I am ${name}`,
    yourName: 'Your name',
    notOver: 'The review opens when the game is over, since it shows both fleets.',
  },
};
