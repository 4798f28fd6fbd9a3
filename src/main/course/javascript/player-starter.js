// board holds nine cells: 'X', 'O' or ' '. mark is yours.
// Return the cell to play, from 0 to 8.
function move(board, mark) {
  return board.indexOf(' ');
}

function other(mark) {
  return mark === 'X' ? 'O' : 'X';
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
