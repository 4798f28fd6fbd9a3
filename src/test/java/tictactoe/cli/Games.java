package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** One whole game for two players, in each language. */
public final class Games {
  static final List<String> CONSOLE =
      List.of("game.py", "game.js", "Game.java", "game.c", "game.cpp");
  static final String PAGE = "game.html";

  private Games() {}

  public static String right(String name) {
    try {
      return Files.readString(Path.of("src/test/resources/tictactoe/cli/games", name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** It never notices a win on the diagonal from the top right. */
  public static String missingALine(String name) {
    assertThat(right(name)).containsOnlyOnce(", \"246\"");
    return right(name).replace(", \"246\"", "");
  }
}
