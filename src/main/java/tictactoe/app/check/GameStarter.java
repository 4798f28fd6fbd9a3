package tictactoe.app.check;

import java.util.function.UnaryOperator;
import tictactoe.check.driver.Language;

/** The start of a whole game: it shows a board and takes moves, and leaves the rules to be done. */
final class GameStarter {
  private static final String JAVASCRIPT =
      """
      const board = Array(9).fill(' ');
      let mark = 'X';

      // TASK
      while (true) {
        for (let row = 0; row < 9; row += 3) {
          console.log('|' + board.slice(row, row + 3).join('|') + '|');
        }
        const cell = Number(prompt(mark + ', 1-9: ')) - 1;
        board[cell] = mark;
        mark = mark === 'X' ? 'O' : 'X';
      }
      """;

  private static final String PYTHON =
      """
      board = [" "] * 9
      mark = "X"

      # TASK
      while True:
          for row in (0, 3, 6):
              print("|" + "|".join(board[row:row + 3]) + "|")
          cell = int(input(mark + ", 1-9: ")) - 1
          board[cell] = mark
          mark = "O" if mark == "X" else "X"
      """;

  private static final String JAVA =
      """
      import java.util.Scanner;

      public class Game {
          public static void main(String[] args) {
              Scanner keyboard = new Scanner(System.in);
              char[] board = "         ".toCharArray();
              char mark = 'X';

              // TASK
              while (true) {
                  for (int row = 0; row < 9; row += 3) {
                      System.out.printf("|%c|%c|%c|%n", board[row], board[row + 1], board[row + 2]);
                  }
                  System.out.print(mark + ", 1-9: ");
                  int cell = keyboard.nextInt() - 1;
                  board[cell] = mark;
                  mark = mark == 'X' ? 'O' : 'X';
              }
          }
      }
      """;

  private static final String C =
      """
      #include <stdio.h>

      int main(void) {
          char board[] = "         ";
          char mark = 'X';

          // TASK
          while (1) {
              for (int row = 0; row < 9; row += 3) {
                  printf("|%c|%c|%c|\\n", board[row], board[row + 1], board[row + 2]);
              }
              printf("%c, 1-9: ", mark);
              int cell;
              if (scanf("%d", &cell) != 1) return 1;
              board[cell - 1] = mark;
              mark = mark == 'X' ? 'O' : 'X';
          }
      }
      """;

  private static final String CPP =
      """
      #include <iostream>
      #include <vector>

      int main() {
          std::vector<char> board(9, ' ');
          char mark = 'X';

          // TASK
          while (true) {
              for (int row = 0; row < 9; row += 3) {
                  std::cout << '|' << board[row] << '|' << board[row + 1] << '|' << board[row + 2] << "|\\n";
              }
              std::cout << mark << ", 1-9: ";
              int cell;
              if (!(std::cin >> cell)) return 1;
              board[cell - 1] = mark;
              mark = mark == 'X' ? 'O' : 'X';
          }
      }
      """;

  private static final String HTML =
      """
      <!doctype html>
      <style>
        #board { display: grid; grid-template: repeat(3, 4em) / repeat(3, 4em); }
      </style>
      <div id="board"></div>
      <p id="status"></p>
      <script>
        let mark = 'X';

        // TASK
        for (let cell = 0; cell < 9; cell++) {
          const button = document.createElement('button');
          button.onclick = () => {
            button.textContent = mark;
            mark = mark === 'X' ? 'O' : 'X';
          };
          document.getElementById('board').append(button);
        }
      </script>
      """;

  private GameStarter() {}

  static String in(Language language, UnaryOperator<String> wordings) {
    String code =
        switch (language) {
          case JAVASCRIPT -> JAVASCRIPT;
          case PYTHON -> PYTHON;
          case JAVA -> JAVA;
          case C -> C;
          case CPP -> CPP;
          case HTML -> HTML;
        };
    return code.replace("TASK", wordings.apply("check.gameTask"));
  }
}
