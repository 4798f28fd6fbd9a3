package tictactoe.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The searches that the lessons print do the work that their trees show. */
class SearchListingsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void alphaBetaVisitsThePublishedNumberOfPositions(Workbook workbook) throws IOException {
    assertThat(positionsVisited(workbook, workbook.alphaBetaPlayer())).isEqualTo(18_297);
  }

  @Test
  void minimaxVisitsThePublishedNumberOfPositions() throws IOException {
    assertThat(positionsVisited(Workbook.C, Workbook.C.minimaxPlayer())).isEqualTo(549_946);
  }

  /** Searches the empty board, and prints a dot in each position. */
  private int positionsVisited(Workbook workbook, String player) throws IOException {
    String printDot =
        switch (workbook) {
          case JAVASCRIPT -> "process.stdout.write('.');";
          case PYTHON -> "print(end='.');";
          case JAVA -> "System.out.print('.');";
          case C, CPP -> "putchar('.');";
        };
    String program =
        switch (workbook) {
          case JAVASCRIPT -> "%s\nminimax(Array(9).fill(' '), 'X');";
          case PYTHON -> "%s\nminimax([' '] * 9, 'X')";
          case JAVA ->
              """
              class Main {
                public static void main(String[] args) {
                  Player.minimax(" ".repeat(9).toCharArray(), 'X');
                }
              }
              %s
              """;
          case C ->
              """
              #include <stdio.h>
              %s
              int main(void) { char board[] = "         "; minimax(board, 'X'); }
              """;
          case CPP ->
              """
              #include <stdio.h>
              %s
              int main() { std::vector<char> board(9, ' '); minimax(board, 'X'); }
              """;
        };
    String counting = Workbook.edit(player, "(\\w+ )?result = winner", printDot + "$0");
    return new ProgramRunner(folder).lastLine(workbook.code, program.formatted(counting)).length();
  }
}
