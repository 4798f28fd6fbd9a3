function play() {
  const board = Array(9).fill(' ');
  let turn = 'X';
  show(board);
  while (true) {
    const cell = ask(turn);
    board[cell] = turn;
    show(board);
    turn = turn === 'X' ? 'O' : 'X';
  }
}

function show(board) {
  console.log('');
  for (let i = 0; i < 9; i += 3) {
    console.log(`| ${board[i]} | ${board[i + 1]} | ${board[i + 2]} |`);
  }
}

// Returns a cell from 0 to 8, which may be taken.
function ask(turn) {
  while (true) {
    const answer = prompt(`${turn}, choose a cell from 0 to 8:`);
    if (answer === null) throw new Error('The game was cancelled.');
    const cell = parseInt(answer, 10);
    if (cell >= 0 && cell <= 8) return cell;
  }
}

// Returns 'X', 'O', 'tie', or ' ' for no one yet.
function winner(board) {
  const lines = [
    [0, 1, 2], [3, 4, 5], [6, 7, 8],
    [0, 3, 6], [1, 4, 7], [2, 5, 8],
    [0, 4, 8], [2, 4, 6],
  ];
  for (const [a, b, c] of lines) {
    if (board[a] === ' ') continue;
    if (board[a] === board[b] && board[b] === board[c]) return board[a];
  }
  return board.includes(' ') ? ' ' : 'tie';
}

play();
