import java.util.Scanner;

class Game {
    static final Scanner KEYBOARD = new Scanner(System.in);

    public static void main(String[] args) {
        char[] board = " ".repeat(9).toCharArray();
        char turn = 'X';
        show(board);
        while (true) {
            int cell = ask(turn);
            board[cell] = turn;
            show(board);
            turn = turn == 'X' ? 'O' : 'X';
        }
    }

    static void show(char[] board) {
        System.out.println();
        for (int cell = 0; cell < 9; cell++) {
            System.out.print("| " + board[cell] + " ");
            if (cell % 3 == 2) System.out.println("|");
        }
    }

    // Returns a cell from 0 to 8, which may be taken.
    static int ask(char turn) {
        while (true) {
            System.out.print(turn + ", choose a cell from 0 to 8: ");
            String answer = KEYBOARD.nextLine().trim();
            if (answer.matches("[0-8]")) return Integer.parseInt(answer);
        }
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
