const readline = require('readline');
const keyboard = readline.createInterface({ input: process.stdin, output: process.stdout });
const board = ['', '', '', '', '', '', '', '', ''];
// MUTATE
function checkWinner_0(cells) {
  const lines = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
  for (const [a, b, c] of lines) {
    if (cells[a] !== '' && cells[a] === cells[b] && cells[b] === cells[c]) return cells[a];
  }
  if (!cells.includes('')) return 'draw';
  return null;
}
// MUTATE
function turn(player) {
  for (let i = 0; i < 9; i += 3) console.log(board.slice(i, i + 3).map((cell) => cell || '.').join(' '));
  const result = checkWinner_0(board);
  if (result) {
    console.log(result === 'draw' ? 'It is a draw' : result + ' wins');
    return keyboard.close();
  }
  keyboard.question(player + ', which cell? ', (text) => {
    if (board[text - 1] !== '') return turn(player);
    board[text - 1] = player;
    turn(player === 'X' ? 'O' : 'X');
  });
}
turn('X');
