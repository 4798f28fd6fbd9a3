int move(char board[9], char mark) {
    int bestCell = -1;
    int best = mark == 'X' ? -2 : 2;
    for (int cell = 0; cell < 9; cell++) {
        if (board[cell] != ' ') continue;
        board[cell] = mark;
        int score = minimax(board, other(mark));
        board[cell] = ' ';
        if (mark == 'X' ? score > best : score < best) {
            best = score;
            bestCell = cell;
        }
    }
    return bestCell;
}
