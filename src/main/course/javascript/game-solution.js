function play() {
  const board = Array(9).fill(' ');
  let turn = 'X';
  show(board);
  while (winner(board) === ' ') {
    const cell = ask(turn);
    if (board[cell] !== ' ') {
      console.log('That cell is taken.');
      continue;
    }
    board[cell] = turn;
    show(board);
    turn = turn === 'X' ? 'O' : 'X';
  }
  const result = winner(board);
  if (result === 'tie') {
    console.log('It is a tie.');
  } else {
    console.log(`${result} wins!`);
  }
}
