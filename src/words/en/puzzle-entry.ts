export const puzzleEntry = {
  entry: {
    title: 'Enter a puzzle',
  },
};
