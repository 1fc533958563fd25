import type { name as english } from '../en/name.js';

export const name: typeof english = {
  name: {
    title: 'Seu nome',
    invitation: 'O nome é opcional. Com ele, os outros reconhecem você e você recebe pontos.',
    take: 'Usar o nome',
    change: 'Mudar o nome',
    saved: 'Salvo.',
    playingAs: (name) => `Você joga como ${name}`,
    remove: 'Excluir o nome',
    removeSure: 'Excluir este nome e seus pontos para sempre?',
    carry: 'Em outro aparelho',
    show: 'Mostrar o código',
    hide: 'Ocultar o código',
    warning:
      'O código é a chave do seu nome: quem o tiver pode jogar por você. Guarde uma cópia e não o mostre a ninguém.',
    replace: 'Trocar o código',
    replaceSure: 'Trocar o código? Seus outros aparelhos vão precisar do novo.',
    enter: 'Código de outro aparelho',
    use: 'Usar o código',
    badCode: 'Não é um código deste servidor. Um código tem 28 letras e algarismos.',
    adopt: (name) => `Jogar como ${name} neste aparelho?`,
    forgets: (name) => `Ele esquecerá o nome ${name}. Só o código desse nome o recupera.`,
    lapsed: (name) => `O código de ${name} foi trocado, ou o nome excluído. Você pode continuar sem nome.`,
    unsaved: (name) => `Não foi possível salvar o nome ${name} neste dispositivo. Anote o código antes de sair:`,
    challenge: 'Um desafio aberto',
    listed: 'Seu desafio está na sala.',
    ratingChange: (before, after) => `Pontos ${before} → ${after}`,
  },
};
