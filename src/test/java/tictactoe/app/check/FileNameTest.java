package tictactoe.app.check;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.check.driver.Language;

class FileNameTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "Winner|class Winner { }",
        "TicTacToe|class Board { public class Cell {} }~public final class TicTacToe{}",
        "Game|// public class Old {~/* class Older */ public~class Game<T> {}",
        "Game|class Board { char c = '{'; String s = \"\\\"}}\"; }~class Game { void main() {} }",
        "Game|class Game { String s = \"\"\"~} public class No {~\"\"\"; Object o = Game.class; }",
        "TresEnRaña|package a.b;~import java.util.*;~public class TresEnRaña {}",
        "Main|record Cell() {}~void main() {}",
        "Main|static char winner(char[] board) {}",
        "Main|class {",
        "Main|/* never closed"
      })
  void javaIsSavedUnderTheNameThatItsCompilerWants(String name, String lines) {
    assertThat(FileName.of(lines.replace('~', '\n'), Language.JAVA)).isEqualTo(name + ".java");
  }
}
