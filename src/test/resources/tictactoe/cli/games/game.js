const readline = require('readline');

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];
const board = Array(9).fill('-');
const terminal = readline.createInterface({ input: process.stdin, output: process.stdout });

function hasWon(cells, mark) {
  return LINES.some((line) => [...line].every((cell) => cells[cell] === mark));
}

function show() {
  for (let row = 0; row < 9; row += 3) console.log(board.slice(row, row + 3).join(' | '));
}

function finish(message) {
  show();
  console.log(message);
  terminal.close();
}

function turn(mark) {
  show();
  terminal.question(`${mark}, choose 1 to 9: `, (answer) => {
    if (board[answer - 1] !== '-') return turn(mark);
    board[answer - 1] = mark;
    if (hasWon(board, mark)) return finish(`${mark} wins!`);
    return board.includes('-') ? turn(mark === 'X' ? 'O' : 'X') : finish('It is a tie.');
  });
}

turn('X');
