function minimax(board, mover) {
  const result = winner(board);
  if (result === 'X') return 1;
  if (result === 'O') return -1;
  if (result === 'tie') return 0;

  let best = mover === 'X' ? -2 : 2;
  for (let cell = 0; cell < 9; cell++) {
    if (board[cell] !== ' ') continue;
    board[cell] = mover;
    const score = minimax(board, other(mover));
    board[cell] = ' ';
    if (mover === 'X' && score > best) best = score;
    if (mover === 'O' && score < best) best = score;
  }
  return best;
}
