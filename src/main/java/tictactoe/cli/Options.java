package tictactoe.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;
import tictactoe.check.convention.BoardShape;
import tictactoe.check.convention.CellValues;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.convention.CheckOptions.Task;
import tictactoe.check.convention.Question;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.Value;
import tictactoe.check.player.PlayerCheck;
import tictactoe.check.winner.WinnerCheck;
import tictactoe.core.InputException;
import tictactoe.core.Mark;

/** What the command line asks for. */
@Command(
    name = "check",
    customSynopsis = "java -jar tic-tac-toe-1.0.0.jar check [OPTION]... PATH...",
    separator = " ",
    sortOptions = false,
    description =
        "%nChecks tic-tac-toe programs in JavaScript, Python, Java, C and C++, and web pages."
            + " Each runs confined, away from your files.%n",
    footer = "%nExits with 0 if all pass, 1 if any does not, and 2 for wrong usage.")
final class Options {
  @Parameters(
      paramLabel = "PATH",
      description =
          "a source file, or a class's folder or zip with a file or folder for each student")
  List<String> paths = new ArrayList<>();

  @Option(names = "--one", description = "each PATH is one submission, such as a repository")
  boolean one;

  @Option(
      names = "--with",
      paramLabel = "DIR",
      description = "the course's own files, put beside every submission and never marked")
  List<String> with = new ArrayList<>();

  @Option(
      names = "--report",
      paramLabel = "DIR",
      description = "write a gradebook, a page for the class, and a page for each student")
  @Nullable String report;

  @Option(names = "--csv", description = "print a header, and a row for each submission")
  boolean csv;

  @Option(names = "--json", description = "print an array of the rows")
  boolean json;

  @Option(
      names = "--trust",
      description = "run code that cannot be confined on this computer, with your rights")
  boolean trust;

  @Option(
      names = "--task",
      paramLabel = "TASK",
      description = "check only the game, the winner function or the player (default: program)")
  Task task = Task.PROGRAM;

  @Option(
      names = "--function",
      paramLabel = "NAME",
      description = "check the function of this name")
  @Nullable String function;

  @Option(names = "--shape", paramLabel = "SHAPE", description = "the board: flat, rows or from-1")
  @Nullable BoardShape shape;

  @Option(
      names = "--marks",
      paramLabel = "LIST",
      description = "X, O and an empty cell, such as \"['X','O',' ']\"")
  @Nullable CellValues marks;

  @Option(
      names = "--asks",
      paramLabel = "QUESTION",
      description = "what the function is asked: winner, has-won or anyone-won")
  @Nullable Question asks;

  @Option(
      names = "--ties",
      arity = "1",
      paramLabel = "true|false",
      description = "whether it tells a tie from an open game")
  @Nullable Boolean ties;

  @Option(names = "--answers", paramLabel = "JSON", description = "how its answers are read")
  Value answers = Value.NOTHING;

  @Option(names = "--plays", paramLabel = "X|O", description = "the only mark that a player plays")
  @Nullable Mark plays;

  @Option(names = "--first", paramLabel = "X|O", description = "who begins a player's games")
  @Nullable Mark first;

  @Option(names = "--optimal", description = "also ask a player in every open position")
  boolean optimal;

  @Option(
      names = "--fit",
      arity = "1",
      paramLabel = "true|false",
      description = "with false, what is not given has its default, and is not found")
  boolean fit = true;

  @Option(
      names = {"--help", "-h"},
      description = "print this text")
  boolean help;

  static String usage() {
    return new CommandLine(new Options()).getUsageMessage(Ansi.OFF);
  }

  static Options parse(List<String> words) throws WrongUsage {
    Options options = new Options();
    if (words.contains("--help") || words.contains("-h")) {
      options.help = true;
      return options;
    } else if (words.isEmpty() || !words.get(0).equals("check")) {
      throw new WrongUsage("The first word must be check.");
    }
    try {
      parserOf(options).parseArgs(words.subList(1, words.size()).toArray(String[]::new));
      options.requireSense();
    } catch (ParameterException | InputException e) {
      throw new WrongUsage(String.valueOf(e.getMessage()));
    }
    return options;
  }

  CheckOptions checkOptions() {
    return new CheckOptions(
        task, fit, function, shape, marks, asks, ties, answers, plays, first, optimal);
  }

  private void requireSense() throws WrongUsage {
    if (paths.isEmpty()) {
      throw new WrongUsage("Name a file or a folder to check.");
    } else if (csv && json) {
      throw new WrongUsage("Choose one of --csv and --json. --report also writes a CSV file.");
    } else if (task == Task.GAME && function != null) {
      throw new WrongUsage("--task game calls no function, so it takes no --function.");
    } else if (task == Task.PLAYER) {
      PlayerCheck.requireReadable(answers);
    } else {
      WinnerCheck.requireReadable(answers);
    }
  }

  private static CommandLine parserOf(Options options) {
    List<Mark> sides = List.of(Mark.X, Mark.O);
    return new CommandLine(options)
        .setSeparator("=")
        .setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .registerConverter(Task.class, word -> oneOf(List.of(Task.values()), Task::code, word))
        .registerConverter(
            BoardShape.class, word -> oneOf(List.of(BoardShape.values()), BoardShape::code, word))
        .registerConverter(
            Question.class, word -> oneOf(List.of(Question.values()), Question::code, word))
        .registerConverter(Mark.class, word -> oneOf(sides, Mark::name, word))
        .registerConverter(Value.class, Options::json)
        .registerConverter(CellValues.class, Options::marks);
  }

  private static <T> T oneOf(List<T> choices, Function<T, String> code, String word) {
    String all = String.join(", ", choices.stream().map(code).toList());
    return choices.stream()
        .filter(choice -> code.apply(choice).equalsIgnoreCase(word))
        .findFirst()
        .orElseThrow(() -> new TypeConversionException(word + " is not one of " + all + "."));
  }

  private static CellValues marks(String text) {
    try {
      return CellValues.from(json(text));
    } catch (InputException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }

  /** Single quotes may stand for double ones, which not every shell passes on. */
  private static Value json(String text) {
    try {
      return Json.read(text.contains("\"") ? text : text.replace('\'', '"'));
    } catch (IllegalArgumentException notJson) {
      throw new TypeConversionException(text + " is not JSON. Put each text in single quotes.");
    }
  }
}
