import java.util.Scanner;

public class Game {
  static final String[] LINES = {"012", "345", "678", "036", "147", "258", "048", "246"};

  static boolean hasWon(char[] board, char mark) {
    for (String line : LINES) {
      if (line.chars().allMatch(cell -> board[cell - '0'] == mark)) {
        return true;
      }
    }
    return false;
  }

  static void show(char[] board) {
    for (int row = 0; row < 9; row += 3) {
      System.out.println(board[row] + " | " + board[row + 1] + " | " + board[row + 2]);
    }
  }

  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    char[] board = "---------".toCharArray();
    char mark = 'X';
    while (new String(board).contains("-")) {
      show(board);
      System.out.print(mark + ", choose 1 to 9: ");
      int cell = keyboard.nextInt() - 1;
      if (cell < 0 || cell > 8 || board[cell] != '-') {
        continue;
      }
      board[cell] = mark;
      if (hasWon(board, mark)) {
        show(board);
        System.out.println(mark + " wins!");
        return;
      }
      mark = mark == 'X' ? 'O' : 'X';
    }
    show(board);
    System.out.println("It is a tie.");
  }
}
