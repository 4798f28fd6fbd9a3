public static void main(String[] args) {
    char[] board = " ".repeat(9).toCharArray();
    char turn = 'X';
    show(board);
    while (winner(board) == ' ') {
        int cell = ask(turn);
        if (board[cell] != ' ') {
            System.out.println("That cell is taken.");
            continue;
        }
        board[cell] = turn;
        show(board);
        turn = turn == 'X' ? 'O' : 'X';
    }
    char result = winner(board);
    if (result == 'T') {
        System.out.println("It is a tie.");
    } else {
        System.out.println(result + " wins!");
    }
}
