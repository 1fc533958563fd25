// The bundler takes the style sheet that the screen imports.
declare module '*.css';
