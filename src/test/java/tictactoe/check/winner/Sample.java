package tictactoe.check.winner;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tictactoe.check.driver.Call;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.Value;
import tictactoe.cli.CommandDrivers;

/**
 * A right program, and its own convention. The functions between its two MUTATE lines have names
 * that end in {@code _0}, and each mutant gets another number.
 *
 * @param words the texts and names in them that may be mistaken for each other
 * @param call the program's call about a board such as {@code XO.......} and a side
 * @param answers what the program takes each answer for: X, O, won, tie or open, and under {@code
 *     *} any other
 */
record Sample(
    String file,
    List<String> words,
    BiFunction<String, Character, Call> call,
    boolean takesMark,
    Map<String, String> answers) {

  private static final Map<String, String> YES_OR_NO = Map.of("true", "won", "*", "open");
  private static final Map<String, String> USUAL =
      Map.of("X", "X", "O", "O", "tie", "tie", " ", "open", "", "open", "null", "open", "*", "?");

  static final List<Sample> GAMES =
      List.of(
          new Sample(
              "table.js",
              List.of("''", "' '", "'draw'", "null", "'O'"),
              (cells, side) -> passingGlobal("checkWinner_0", flat(cells, texts("X", "O", ""))),
              false,
              Map.of("X", "X", "O", "O", "draw", "tie", "", "open", "null", "open", "*", "?")),
          new Sample(
              "rows.js",
              List.of("mark", "'x'", "'-'"),
              (cells, side) -> asking("hasWon_0", "grid", cells, side, texts("x", "o", "-")),
              true,
              YES_OR_NO),
          new Sample(
              "helper.py",
              List.of("\"X\"", "\"O\"", "\"0\"", "\" \"", "\"tie\"", "None"),
              (cells, side) -> passingGlobal("get_result_0", flat(cells, texts("X", "O", " "))),
              false,
              Map.of("X", "X", "O", "O", "tie", "tie", "null", "open", "*", "?")),
          new Sample(
              "sums.py",
              List.of(),
              (cells, side) -> passing("winner_of_0", rows(cells, numbers(1, -1))),
              false,
              Map.of("1", "X", "-1", "O", "*", "open")),
          new Sample(
              "Rows.java",
              List.of("player", "'X'", "'-'"),
              (cells, side) ->
                  asking("Rows.checkWin_0", "Rows.board", cells, side, texts("X", "O", "-")),
              true,
              YES_OR_NO),
          new Sample(
              "Numbered.java",
              List.of("\"X\"", "\"O\"", "\"0\"", "\"XXX\"", "\"OOO\"", "\"draw\""),
              (cells, side) ->
                  setting("Numbered.checkWinner_0", "Numbered.board", numbered("", cells)),
              false,
              Map.of("X", "X", "O", "O", "draw", "tie", "null", "open", "*", "?")),
          new Sample(
              "squares.c",
              List.of("'1'", "'9'", "'X'"),
              (cells, side) -> setting("checkwin_0", "square", numbered("o", cells)),
              false,
              Map.of("1", "won", "0", "tie", "*", "open")),
          new Sample(
              "numbers.c",
              List.of(),
              (cells, side) -> passing("winner_of_0", rows(cells, numbers(1, 2))),
              false,
              Map.of("1", "X", "2", "O", "*", "open")),
          new Sample(
              "vector.cpp",
              List.of("' '", "'N'", "'T'", "'O'"),
              (cells, side) -> passing("winner_0", flat(cells, texts("X", "O", " "))),
              false,
              Map.of("X", "X", "O", "O", "T", "tie", "N", "open", "*", "?")),
          new Sample(
              "member.cpp",
              List.of("'.'", "' '", "'O'"),
              (cells, side) ->
                  setting("Game.isWon_0", "Game.board", rows(cells, texts("X", "O", "."))),
              false,
              YES_OR_NO));

  static final Sample LESSON_IN_JAVASCRIPT =
      lesson("lesson.js", "' '", "''", "'tie'", "'X'", "true");
  static final Sample LESSON_IN_PYTHON =
      lesson("lesson.py", "\" \"", "\"\"", "\"tie\"", "\"X\"", "True");

  private static Sample lesson(String file, String... words) {
    return new Sample(
        file,
        List.of(words),
        (cells, side) -> passing("winner_0", flat(cells, texts("X", "O", " "))),
        false,
        USUAL);
  }

  boolean tellsTies() {
    return answers.containsValue("tie");
  }

  /** The right functions. */
  String code() {
    return parts()[1];
  }

  List<Mutant> mutants() {
    List<Mutant> all = Mutant.allOf(code(), words, file.endsWith(".c") || file.endsWith(".cpp"));
    // Java does not compile one string less another.
    all.removeIf(mutant -> file.endsWith(".java") && mutant.change().contains("«-»"));
    return all;
  }

  /** The program with each mutant beside the right functions, numbered from 1. */
  Program withAll(List<Mutant> mutants) {
    String all =
        IntStream.range(0, mutants.size())
            .mapToObj(i -> mutants.get(i).code().replace("_0(", "_" + (i + 1) + "("))
            .collect(Collectors.joining());
    return with(code() + all);
  }

  /** The program with this in place of the right functions. */
  Program with(String code) {
    return CommandDrivers.program(file, parts()[0] + code + parts()[2]);
  }

  @Override
  public String toString() {
    return file;
  }

  private String[] parts() {
    try {
      Path path = Path.of("src/test/resources/tictactoe/check/mutants", file);
      return Files.readString(path).split("(?m)^.*MUTATE\n", -1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Function<Character, Value> texts(String x, String o, String blank) {
    return cell -> Value.of(cell == 'X' ? x : cell == 'O' ? o : blank);
  }

  private static Function<Character, Value> numbers(int x, int o) {
    return cell -> Value.of(cell == 'X' ? x : cell == 'O' ? o : 0);
  }

  private static Value flat(String cells, Function<Character, Value> marks) {
    return Value.listOf(cells.chars().mapToObj(cell -> (char) cell).toList(), marks);
  }

  private static Value rows(String cells, Function<Character, Value> marks) {
    return Value.listOf(List.of(0, 3, 6), at -> flat(cells.substring(at, at + 3), marks));
  }

  private static Value numbered(String filler, String cells) {
    StringBuilder shown = new StringBuilder(filler);
    for (int cell = 0; cell < cells.length(); cell++) {
      shown.append(cells.charAt(cell) == '.' ? (char) ('1' + cell) : cells.charAt(cell));
    }
    return flat(shown.toString(), cell -> Value.of(cell.toString()));
  }

  private static Call passing(String function, Value board) {
    return new Call(function, List.of(board), Map.of());
  }

  private static Call passingGlobal(String function, Value board) {
    return new Call(function, List.of(board), Map.of("board", board));
  }

  private static Call setting(String function, String variable, Value board) {
    return new Call(function, List.of(), Map.of(variable, board));
  }

  private static Call asking(
      String function, String variable, String cells, char side, Function<Character, Value> marks) {
    return new Call(function, List.of(marks.apply(side)), Map.of(variable, rows(cells, marks)));
  }
}
