package tictactoe.submissions;

import java.util.ArrayList;
import java.util.List;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Outline;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.driver.Toolchain;
import tictactoe.internal.Sentence;

/**
 * A language of five words. {@code overflows} breaks its parser; {@code starts}, {@code test} and
 * {@code needs:PATH} make a file's outline, and {@code game} makes a program end as {@code a-game}
 * rather than {@code no-function}.
 */
final class ToyToolchain implements Toolchain {
  final List<Program> opened = new ArrayList<>();

  @Override
  public List<Outline> outline(List<SourceFile> files) {
    return files.stream().map(ToyToolchain::outlineOf).toList();
  }

  @Override
  public Driver open(Program program) {
    opened.add(program);
    boolean isGame = program.files().stream().anyMatch(file -> wordsOf(file).contains("game"));
    throw new CannotCheck(isGame ? "a-game" : "no-function", Sentence.of("text", "Opened."));
  }

  private static Outline outlineOf(SourceFile file) {
    List<String> words = wordsOf(file);
    if (words.contains("overflows")) {
      throw new StackOverflowError();
    }
    List<String> needs =
        words.stream().filter(w -> w.startsWith("needs:")).map(w -> w.substring(6)).toList();
    return new Outline(file.path(), needs, words.contains("starts"), words.contains("test"));
  }

  private static List<String> wordsOf(SourceFile file) {
    return List.of(file.text().split("\\s+"));
  }
}
