import java.util.Scanner;

public class Numbered {
  static String[] board = {"1", "2", "3", "4", "5", "6", "7", "8", "9"};
  // MUTATE
  static String checkWinner_0() {
    int[][] lines = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    for (int[] line : lines) {
      String marks = board[line[0]] + board[line[1]] + board[line[2]];
      if (marks.equals("XXX")) return "X";
      if (marks.equals("OOO")) return "O";
    }
    for (String cell : board) {
      if (!cell.equals("X") && !cell.equals("O")) return null;
    }
    return "draw";
  }
  // MUTATE
  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    String turn = "X";
    String result = null;
    while (result == null) {
      int cell = keyboard.nextInt();
      if (!board[cell - 1].equals("" + cell)) continue;
      board[cell - 1] = turn;
      turn = turn.equals("X") ? "O" : "X";
      for (int i = 0; i < 9; i += 3) System.out.println(board[i] + " " + board[i + 1] + " " + board[i + 2]);
      result = checkWinner_0();
    }
    System.out.println(result.equals("draw") ? "It is a draw" : result + " wins");
  }
}
