import type { memory as english } from '../en/memory.js';
import { format } from './format.js';

export const memory: typeof english = {
  memory: {
    title: 'Was der Admiral weiß',
    see: 'Was er weiß',
    games: (games) => `Der Admiral erinnert sich an ${format.count(games, { one: 'Spiel', other: 'Spiele' })} mit dir.`,
    stranger: 'Der Admiral kennt dich noch nicht.',
    invitation:
      'Spiel nach diesen Regeln eine Partie gegen ihn zu Ende, dann lernt er, wo du versteckst und wo du suchst.',
    habits: {
      none: 'Er hat noch keine Gewohnheit bei dir entdeckt.',
      same: 'Er hat bemerkt, dass du dieselbe Aufstellung wiederholst.',
      favourites: 'Er hat bemerkt, dass du ein paar Lieblingsaufstellungen hast.',
      moved: 'Er hat bemerkt, dass du deine Aufstellung behältst und nur ein, zwei Schiffe versetzt.',
      turned: 'Er hat bemerkt, dass du frühere Aufstellungen drehst oder spiegelst.',
      liked: 'Er hat bemerkt, dass du dieselben Gewässer bevorzugst.',
      'avoids-last': 'Er hat bemerkt, dass du die Felder deiner letzten Aufstellung meidest.',
      dodges: 'Er hat bemerkt, dass du dich dort versteckst, wo er zuvor nicht gesucht hat.',
      edge: 'Er hat bemerkt, dass du dich am Rand hältst.',
      apart: 'Er hat bemerkt, dass du deine Schiffe weit verteilst.',
      huddle: 'Er hat bemerkt, dass du deine Schiffe dicht zusammenlegst.',
      people: 'Er findet, dass du deine Schiffe wie die meisten Menschen setzt.',
      uniform: 'Er kann deine Aufstellungen nicht von zufälligen unterscheiden.',
    },
    sure: (share) => `Die Chance, dass es wieder so kommt, schätzt er auf ${share}.`,
    hiding: 'Er weiß, wo du suchst, und versteckt seine Flotte jetzt woanders.',
    map: 'Wo er deine Schiffe erwartet',
    mapKey: 'Jede Zahl ist die Chance auf ein Schiff, in Prozent.',
    fair: 'Er lernt nur aus beendeten Spielen und sieht nie die Flotte im laufenden Spiel.',
    studying: 'Der Admiral studiert deine Spiele …',
    challenge: 'Gegen den Admiral',
    forget: 'Vergessen',
    forgetSure: 'Soll der Admiral deine Spiele nach diesen Regeln vergessen?',
  },
};
