declare module 'jstat' {
  const jStat: { readonly studentt: { inv(probability: number, degrees: number): number } };
  export default jStat;
}
