package tictactoe;

import static java.util.Map.entry;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tictactoe.check.convention.BoardShape;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.convention.Question;
import tictactoe.core.Problem;
import tictactoe.core.Result;
import tictactoe.engine.Idea;
import tictactoe.engine.Level;
import tictactoe.lesson.Mistake;
import tictactoe.teach.Scan;

/** The message keys that the source puts together from a prefix and an ending. */
record ComposedKeys(String source) {
  private static final List<String> OUTCOMES = List.of("win", "tie", "loss");

  /** Each prefix, with every ending that the product can put after it. */
  Map<String, List<String>> endings() {
    List<String> results = codes(Result.values(), Result::code);
    List<String> questions = codes(Question.values(), Question::code);
    return Map.ofEntries(
        entry("asks.", questions),
        entry("button.", firstTextGivenTo("new Button|addButton")),
        entry("button.answer-", results),
        entry("check.asks-", questions),
        entry("check.kind-", results),
        entry("check.shape-", codes(BoardShape.values(), BoardShape::code)),
        entry("check.task-", codes(CheckOptions.Task.values(), CheckOptions.Task::code)),
        entry("hint.", List.of("curly-quotes", "no-break-space", "python-2", "unsuitable")),
        entry("cue.", firstTextGivenTo("advise")),
        entry("field.", fieldNames()),
        entry(
            "idea.",
            Stream.concat(Stream.of("none"), codes(Idea.values(), Idea::code).stream()).toList()),
        entry("letter.", OUTCOMES),
        entry("mistake.", codes(Mistake.values(), Mistake::code)),
        entry("outcome.", OUTCOMES),
        entry("problem.", codes(Problem.values(), Problem::code)),
        entry("puzzle.to.", OUTCOMES),
        entry("puzzle.why.", results),
        entry("scan.", codes(Scan.Finding.values(), Scan.Finding::name)),
        entry("site.", codes(Level.values(), Level::code)),
        entry("site.link.", firstTextGivenTo("new Unreadable")));
  }

  List<String> all() {
    return endings().entrySet().stream()
        .flatMap(prefix -> prefix.getValue().stream().map(ending -> prefix.getKey() + ending))
        .toList();
  }

  private List<String> fieldNames() {
    List<String> fields = found("addField\\([^;\"]*\"\\w+\", \"([\\w-]+)\"");
    List<String> scanSwitches = List.of("blank-test", "order");
    return Stream.of(fields, scanSwitches, firstTextGivenTo("new Menu|\\bmenu"))
        .flatMap(List::stream)
        .toList();
  }

  private List<String> firstTextGivenTo(String method) {
    return found("(?:" + method + ")\\([^;\"{]*\"([\\w-]+)\"");
  }

  private List<String> found(String pattern) {
    return Pattern.compile(pattern).matcher(source).results().map(match -> match.group(1)).toList();
  }

  private static <T> List<String> codes(T[] values, Function<T, String> code) {
    return Stream.of(values).map(code).map(text -> text.toLowerCase(Locale.ROOT)).toList();
  }
}
