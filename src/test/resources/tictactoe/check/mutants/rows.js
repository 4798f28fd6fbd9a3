const prompt = require('prompt-sync')();
const grid = [['-', '-', '-'], ['-', '-', '-'], ['-', '-', '-']];
// MUTATE
function hasWon_0(mark) {
  for (let i = 0; i < 3; i++) {
    if (grid[i][0] === mark && grid[i][1] === mark && grid[i][2] === mark) return true;
    if (grid[0][i] === mark && grid[1][i] === mark && grid[2][i] === mark) return true;
  }
  if (grid[1][1] !== mark) return false;
  return (grid[0][0] === mark && grid[2][2] === mark) || (grid[0][2] === mark && grid[2][0] === mark);
}
// MUTATE
let outcome = 'It is a tie';
for (let moves = 0; moves < 9; ) {
  const mark = moves % 2 ? 'o' : 'x';
  const cell = prompt('Which cell? ') - 1;
  if (grid[Math.floor(cell / 3)]?.[cell % 3] !== '-') continue;
  grid[Math.floor(cell / 3)][cell % 3] = mark;
  moves++;
  grid.forEach((row) => console.log(row.join(' ')));
  if (hasWon_0(mark)) {
    outcome = mark + ' wins';
    break;
  }
}
console.log(outcome);
