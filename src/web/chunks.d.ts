/** The address of a module's own built file: see `chunkAddresses` in vite.web.config.ts. */
declare module '*?chunk' {
  const address: string;
  export default address;
}
