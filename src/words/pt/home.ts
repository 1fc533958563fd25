import type { home as english } from '../en/home.js';

export const home: typeof english = {
  language: 'Idioma',
  languageFailed: 'Não foi possível carregar o idioma. Verifique a conexão e recarregue a página.',
  tagline: 'Esconda sua frota. Ache a outra primeiro.',
  presetHints: {
    standard: 'Um tiro por vez, e cada acerto diz qual é o navio.',
    classic: 'O jogo de tabuleiro: cinco navios longos, um tiro por vez.',
    'sea-battle': 'Dez navios que não se encostam. Acertou, joga de novo.',
    salvo: 'A cada turno, um tiro por navio que você ainda tem.',
  },
  wayHints: {
    invite: 'Envie um link ou mostre um código QR.',
    stranger: 'Enfrente quem quiser as mesmas regras.',
  },
  pressAgain: (cell) => `Pressione de novo para escolher ${cell}, ou mire com as setas.`,
  unfit: (why) => `Sua frota não cabe mais nestas regras. ${why}`,
  hideRow: 'Ocultar desta lista',
  hiddenRow: 'Oculto',
  turnOf: (name) => `Vez de ${name}`,
  share: 'Compartilhar',
  qrCode: 'Código QR para escanear',
  scanCode: 'Ou peça para escanearem este código.',
  friendJoined: 'Seu adversário chegou',
  notifyMe: 'Avisar quando for a minha vez',
  notifyBlocked: 'O navegador bloqueia as notificações deste site. Permita-as nas configurações.',
};
