import type { name as english } from '../en/name.js';

export const name: typeof english = {
  name: {
    title: 'Dein Name',
    invitation: 'Ein Name ist freiwillig. Mit ihm erkennt man dich, und du bekommst eine Wertung.',
    take: 'Namen annehmen',
    change: 'Namen ändern',
    saved: 'Gespeichert.',
    playingAs: (name) => `Du spielst als ${name}`,
    remove: 'Namen löschen',
    removeSure: 'Diesen Namen und seine Wertungen endgültig löschen?',
    carry: 'Auf einem anderen Gerät',
    show: 'Code zeigen',
    hide: 'Code verbergen',
    warning:
      'Der Code ist der Schlüssel zu deinem Namen: Wer ihn hat, kann als du spielen. Bewahre ihn auf und zeig ihn niemandem.',
    replace: 'Code ersetzen',
    replaceSure: 'Code ersetzen? Deine anderen Geräte brauchen dann den neuen.',
    enter: 'Code von einem anderen Gerät',
    use: 'Code verwenden',
    badCode: 'Das ist kein Code für diesen Server. Ein Code hat 28 Buchstaben und Ziffern.',
    adopt: (name) => `Auf diesem Gerät als ${name} spielen?`,
    forgets: (name) => `Es vergisst dann ${name}. Nur der Code dieses Namens holt ihn zurück.`,
    lapsed: (name) => `Der Code für ${name} wurde ersetzt oder der Name gelöscht. Du kannst ohne Namen weiterspielen.`,
    unsaved: (name) => `Der Name ${name} konnte auf diesem Gerät nicht gespeichert werden. Schreib seinen Code auf, bevor du gehst:`,
    challenge: 'Eine offene Herausforderung',
    listed: 'Deine Herausforderung steht im Treffpunkt.',
    ratingChange: (before, after) => `Wertung ${before} → ${after}`,
  },
};
