import type { name as english } from '../en/name.js';

export const name: typeof english = {
  name: {
    title: 'Tu nombre',
    invitation: 'El nombre es opcional. Con él, los demás te reconocen y recibes puntos.',
    take: 'Usar el nombre',
    change: 'Cambiar el nombre',
    saved: 'Guardado.',
    playingAs: (name) => `Juegas como ${name}`,
    remove: 'Borrar el nombre',
    removeSure: '¿Borrar este nombre y sus puntos para siempre?',
    carry: 'En otro dispositivo',
    show: 'Mostrar el código',
    hide: 'Ocultar el código',
    warning:
      'El código es la llave de tu nombre: quien lo tenga puede jugar por ti. Guarda una copia y no se lo enseñes a nadie.',
    replace: 'Sustituir el código',
    replaceSure: '¿Sustituir el código? Tus otros dispositivos necesitarán el nuevo.',
    enter: 'Código de otro dispositivo',
    use: 'Usar el código',
    badCode: 'No es un código de este servidor. Un código tiene 28 letras y cifras.',
    adopt: (name) => `¿Jugar como ${name} en este dispositivo?`,
    forgets: (name) => `Olvidará el nombre ${name}. Solo su código permite recuperarlo.`,
    lapsed: (name) => `Se sustituyó el código de ${name} o se borró el nombre. Puedes seguir jugando sin nombre.`,
    unsaved: (name) => `No se ha podido guardar el nombre ${name} en este dispositivo. Apunta su código antes de salir:`,
    challenge: 'Un reto abierto',
    listed: 'Tu reto está en la sala.',
    ratingChange: (before, after) => `Puntos ${before} → ${after}`,
  },
};
