class Player {
    // board holds nine cells: 'X', 'O' or ' '. mark is yours.
    // Return the cell to play, from 0 to 8.
    static int move(char[] board, char mark) {
        return new String(board).indexOf(' ');
    }

    static char other(char mark) {
        return mark == 'X' ? 'O' : 'X';
    }

    // Returns 'X', 'O', 'T' for a tie, or ' ' for no one yet.
    static char winner(char[] board) {
        int[][] lines = {
            {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
            {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
            {0, 4, 8}, {2, 4, 6},
        };
        for (int[] line : lines) {
            char mark = board[line[0]];
            if (mark == ' ') continue;
            if (mark == board[line[1]] && mark == board[line[2]]) return mark;
        }
        return new String(board).contains(" ") ? ' ' : 'T';
    }
}
