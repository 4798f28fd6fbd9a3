int alphaBeta(std::vector<char>& board, char mover, int alpha, int beta) {
    char result = winner(board);
    if (result == 'X') return 1;
    if (result == 'O') return -1;
    if (result == 'T') return 0;

    for (int cell = 0; cell < 9; cell++) {
        if (board[cell] != ' ') continue;
        board[cell] = mover;
        int score = alphaBeta(board, other(mover), alpha, beta);
        board[cell] = ' ';
        if (mover == 'X' && score > alpha) alpha = score;
        if (mover == 'O' && score < beta) beta = score;
        if (alpha >= beta) break; // The cut.
    }
    return mover == 'X' ? alpha : beta;
}

int minimax(std::vector<char>& board, char mover) {
    return alphaBeta(board, mover, -2, 2);
}
