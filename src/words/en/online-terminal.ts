import type { RatingChange } from '../../protocol/club.js';

/** What `battleship online` says of challenges, names and bots. The terminal speaks English alone. */
export const t = {
  challengePosted: (link: string, rules: string) => `Your challenge to ${rules} is in the lobby: ${link}`,
  challengeTaken: 'Someone else has accepted this challenge, so you are watching.',
  nameless: (why: string) => `You play without a name. ${why}`,

  queued: (link: string, rules: string) => `Waiting for a stranger who wants ${rules}: ${link}`,
  noSeat: 'This game has no free seat, and this bot holds none in it.',
  takingUp: 'Going on with the game. The bot is told the results of its shots so far.',
  retrying: (why: string, seconds: number) => `${why.replace(/\.$/, '')}. Trying again in ${seconds} s.`,
  botFailed: (reason: string, resigned: boolean) => `The bot ${reason}${resigned ? ', so it resigns' : ''}.`,
  opponentLeft: 'The opponent has left, so there is no further game.',
  unnamed: 'an unnamed player',
  endings: { sunk: 'fleet sunk', resigned: 'resigned', forfeit: 'forfeit', time: 'out of time', absence: 'absent' },
  /** The name comes last, so that nothing in it can pass for the result. */
  gameLine: (number: number, won: boolean, ending: string, rating: string, rival: string) =>
    `Game ${number}: ${won ? 'won' : 'lost'} (${ending}), ${rating}, against ${rival}`,
  unrated: 'unrated',
  ratingChange({ before, after }: RatingChange): string {
    const [from, to] = [Math.round(before), Math.round(after)];
    return `rating ${to} (${to < from ? '' : '+'}${to - from})`;
  },
};
