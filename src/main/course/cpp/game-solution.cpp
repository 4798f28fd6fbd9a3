int main() {
    std::vector<char> board(9, ' ');
    char turn = 'X';
    show(board);
    while (winner(board) == ' ') {
        int cell = ask(turn);
        if (board[cell] != ' ') {
            std::cout << "That cell is taken.\n";
            continue;
        }
        board[cell] = turn;
        show(board);
        turn = turn == 'X' ? 'O' : 'X';
    }
    char result = winner(board);
    if (result == 'T') {
        std::cout << "It is a tie.\n";
    } else {
        std::cout << result << " wins!\n";
    }
}
