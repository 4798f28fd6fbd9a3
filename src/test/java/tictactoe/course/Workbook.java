package tictactoe.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The course's code in one language, and the edits that its lessons ask a reader to make. */
enum Workbook {
  JAVASCRIPT("javascript", "JavaScript", "js", "play"),
  PYTHON("python", "Python", "py", "play"),
  JAVA("java", "Java", "java", "main"),
  C("c", "C", "c", "main"),
  CPP("cpp", "C++", "cpp", "main");

  final String code;
  final String label;
  final String extension;
  private final String functionWithTheLoop;

  Workbook(String code, String label, String extension, String functionWithTheLoop) {
    this.code = code;
    this.label = label;
    this.extension = extension;
    this.functionWithTheLoop = functionWithTheLoop;
  }

  String read(String name) {
    try {
      return Files.readString(Path.of("src/main/course", code, name + "." + extension)).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The starter, and then what it becomes as each of its three faults is mended. */
  List<String> winnerStepByStep() {
    String starter = read("winner-starter");
    String blanksMended =
        switch (this) {
          case JAVASCRIPT -> edit(starter, "if \\(board\\[a]", "if (board[a] !== ' ' && board[a]");
          case PYTHON -> edit(starter, "if board\\[a]", "if board[a] != ' ' and board[a]");
          default -> edit(starter, "if \\(mark ==", "if (mark != ' ' && mark ==");
        };
    String linesMended =
        edit(blanksMended, "(?<open>.)0, 4, 8(?<close>.),", "$0 ${open}2, 4, 6${close},");
    String tieMovedDown =
        edit(
            linesMended,
            "(?s)( +if [^\n]*\\s+return .(?:tie|T).;?\n)(.*\n)( +return . .)",
            "$2$1$3");
    return List.of(starter, blanksMended, linesMended, tieMovedDown);
  }

  String finishedGame() {
    return replaceFunction(read("game-starter"), functionWithTheLoop, read("game-solution"));
  }

  String minimaxPlayer() {
    String functions = read("minimax") + "\n\n" + read("player-solution");
    return replaceFunction(read("player-starter"), "move", functions);
  }

  String alphaBetaPlayer() {
    return replaceFunction(minimaxPlayer(), "minimax", read("alpha-beta"));
  }

  /** Replaces the one match of a regular expression. */
  static String edit(String source, String regex, String replacement) {
    Pattern pattern = Pattern.compile(regex);
    assertThat(pattern.matcher(source).results()).as("%s in\n%s", regex, source).hasSize(1);
    return pattern.matcher(source).replaceFirst(replacement);
  }

  /** A function is its first line, the lines that are further in, and any closing brace. */
  private String replaceFunction(String source, String name, String listing) {
    String indent = this == JAVA ? "    " : "";
    String function =
        "(?m)^%1$s\\w.* %2$s\\(.*[{:]\n(?:(?: *\n)*%1$s .*\n)+(?:%1$s}\n)?".formatted(indent, name);
    return edit(source, function, Matcher.quoteReplacement(listing.indent(indent.length())));
  }
}
