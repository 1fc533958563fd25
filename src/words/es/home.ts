import type { home as english } from '../en/home.js';

export const home: typeof english = {
  language: 'Idioma',
  languageFailed: 'No se pudo cargar ese idioma. Revisa la conexión y recarga la página.',
  tagline: 'Esconde tu flota. Hunde la suya.',
  presetHints: {
    standard: 'Un disparo por turno; cada acierto nombra el barco.',
    classic: 'Como Hundir la flota: cinco barcos largos.',
    'sea-battle': 'Diez barcos que no se tocan. Quien acierta repite.',
    salvo: 'Cada turno, un disparo por cada barco que te quede.',
  },
  wayHints: {
    invite: 'Envía un enlace o muestra un código QR.',
    stranger: 'Juega con quien quiera las mismas reglas.',
  },
  pressAgain: (cell) => `Pulsa otra vez para elegir ${cell}, o apunta con las flechas.`,
  unfit: (why) => `Tu flota ya no se ajusta a estas reglas. ${why}`,
  hideRow: 'Ocultar de esta lista',
  hiddenRow: 'Oculto',
  turnOf: (name) => `Turno de ${name}`,
  share: 'Compartir',
  qrCode: 'Código QR para escanear',
  scanCode: 'O deja que escaneen este código.',
  friendJoined: 'Tu rival ha llegado',
  notifyMe: 'Avisarme cuando me toque',
  notifyBlocked: 'El navegador bloquea las notificaciones de este sitio. Permítelas en sus ajustes.',
};
