int main(void) {
    char board[9];
    memset(board, ' ', 9);
    char turn = 'X';
    show(board);
    while (winner(board) == ' ') {
        int cell = ask(turn);
        if (board[cell] != ' ') {
            printf("That cell is taken.\n");
            continue;
        }
        board[cell] = turn;
        show(board);
        turn = turn == 'X' ? 'O' : 'X';
    }
    char result = winner(board);
    if (result == 'T') {
        printf("It is a tie.\n");
    } else {
        printf("%c wins!\n", result);
    }
}
