function move(board, mark) {
  let bestCell = -1;
  let best = mark === 'X' ? -2 : 2;
  for (let cell = 0; cell < 9; cell++) {
    if (board[cell] !== ' ') continue;
    board[cell] = mark;
    const score = minimax(board, other(mark));
    board[cell] = ' ';
    if (mark === 'X' ? score > best : score < best) {
      best = score;
      bestCell = cell;
    }
  }
  return bestCell;
}
