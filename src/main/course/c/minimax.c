int minimax(char board[9], char mover) {
    char result = winner(board);
    if (result == 'X') return 1;
    if (result == 'O') return -1;
    if (result == 'T') return 0;

    int best = mover == 'X' ? -2 : 2;
    for (int cell = 0; cell < 9; cell++) {
        if (board[cell] != ' ') continue;
        board[cell] = mover;
        int score = minimax(board, other(mover));
        board[cell] = ' ';
        if (mover == 'X' && score > best) best = score;
        if (mover == 'O' && score < best) best = score;
    }
    return best;
}
