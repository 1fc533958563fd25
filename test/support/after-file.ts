// Test files share a process, so a support module loads only once. What it starts for a file, it stops through here.
const due = [];

export const afterFile = (work) => void due.push(work);

export async function finishFile() {
  for (const work of due.splice(0).reverse()) await work();
}
