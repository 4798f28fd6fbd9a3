import java.util.Scanner;

public class Rows {
  static char[][] board = {{'-', '-', '-'}, {'-', '-', '-'}, {'-', '-', '-'}};
  // MUTATE
  static boolean checkWin_0(char player) {
    for (int i = 0; i < 3; i++) {
      if (board[i][0] == player && board[i][1] == player && board[i][2] == player) return true;
      if (board[0][i] == player && board[1][i] == player && board[2][i] == player) return true;
    }
    if (board[0][0] == player && board[1][1] == player && board[2][2] == player) return true;
    if (board[0][2] == player && board[1][1] == player && board[2][0] == player) return true;
    return false;
  }
  // MUTATE
  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    for (int moves = 0; moves < 9; ) {
      char player = moves % 2 == 0 ? 'X' : 'O';
      int cell = keyboard.nextInt() - 1;
      if (board[cell / 3][cell % 3] != '-') continue;
      board[cell / 3][cell % 3] = player;
      moves++;
      for (char[] row : board) System.out.println(row[0] + " " + row[1] + " " + row[2]);
      if (checkWin_0(player)) {
        System.out.println(player + " wins");
        return;
      }
    }
    System.out.println("It is a tie");
  }
}
