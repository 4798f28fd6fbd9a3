function alphaBeta(board, mover, alpha, beta) {
  const result = winner(board);
  if (result === 'X') return 1;
  if (result === 'O') return -1;
  if (result === 'tie') return 0;

  for (let cell = 0; cell < 9; cell++) {
    if (board[cell] !== ' ') continue;
    board[cell] = mover;
    const score = alphaBeta(board, other(mover), alpha, beta);
    board[cell] = ' ';
    if (mover === 'X' && score > alpha) alpha = score;
    if (mover === 'O' && score < beta) beta = score;
    if (alpha >= beta) break; // The cut.
  }
  return mover === 'X' ? alpha : beta;
}

function minimax(board, mover) {
  return alphaBeta(board, mover, -2, 2);
}
