declare module 'edmonds-blossom-fixed' {
  /**
   * The matching of the greatest weight, among those with the most edges if `mostEdges`. Gives each vertex's mate, or
   * -1, as far as the highest vertex that has an edge.
   */
  export default function blossom(
    edges: readonly (readonly [from: number, to: number, weight: number])[],
    mostEdges: boolean,
  ): number[];
}
