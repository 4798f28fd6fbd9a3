package tictactoe.cli.languages;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.Call;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Listing;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Screen;
import tictactoe.check.driver.Script;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.driver.Toolchain;
import tictactoe.check.driver.Value;
import tictactoe.cli.process.Workspaces;

/** Opens programs that are written in a test, and closes them after it. */
abstract class DriverTestBase {
  static final int LIMIT_MS = 20_000;

  final Workspaces workspaces = new Workspaces();
  private final List<Driver> opened = new ArrayList<>();

  abstract Toolchain toolchain();

  @AfterEach
  void closeAll() {
    opened.forEach(Driver::close);
    workspaces.close();
  }

  /** Takes a path and a text for each file. */
  static List<SourceFile> files(String... pathsAndTexts) {
    List<SourceFile> files = new ArrayList<>();
    for (int i = 0; i < pathsAndTexts.length; i += 2) {
      files.add(SourceFile.of(pathsAndTexts[i], pathsAndTexts[i + 1]));
    }
    return files;
  }

  Driver open(String... pathsAndTexts) {
    return open(files(pathsAndTexts), List.of());
  }

  Driver open(List<SourceFile> files, List<SourceFile> supplied) {
    Language language = Objects.requireNonNull(Language.ofFile(files.get(0).path()));
    Driver driver = toolchain().open(new Program(language, files, supplied));
    opened.add(driver);
    return driver;
  }

  /** A text is typed, a number clicks that cell, and anything else is an action. */
  static List<Screen> play(Driver driver, Object... steps) {
    return playWithSeed(driver, 1, steps);
  }

  static List<Screen> playWithSeed(Driver driver, int seed, Object... steps) {
    List<Action> actions = Stream.of(steps).map(DriverTestBase::actionOf).toList();
    return driver.play(List.of(new Script(seed, actions)), LIMIT_MS).get(0).screens();
  }

  private static Action actionOf(Object step) {
    if (step instanceof Integer cell) {
      return new Action.ClickCell(cell);
    }
    return step instanceof String line ? new Action.Type(line) : (Action) step;
  }

  static <T> T last(List<T> items) {
    return items.get(items.size() - 1);
  }

  static List<String> printed(List<Screen> screens) {
    return screens.stream().map(Screen::printed).toList();
  }

  /** The texts of the cells, with a dot for an empty one. */
  static String cells(Screen.View view) {
    StringBuilder cells = new StringBuilder();
    view.cells().forEach(cell -> cells.append(cell.text().isEmpty() ? "." : cell.text()));
    return cells.toString();
  }

  static Screen.View lastView(List<Screen> screens) {
    return last(last(screens).views());
  }

  /** JSON with single quotes. */
  static Value json(String text) {
    return Json.read(text.replace('\'', '"'));
  }

  static Reply call(Driver driver, String function, String arguments) {
    return call(driver, function, arguments, Map.of());
  }

  static Reply call(Driver driver, String function, String arguments, Map<String, Value> set) {
    Call call = new Call(function, json(arguments).asList(), set);
    return driver.call(List.of(call), LIMIT_MS).get(0);
  }

  static List<String> functions(Driver driver) {
    return driver.listing().functions().stream().map(Listing.Signature::name).toList();
  }

  static Listing.Body body(Driver driver, String name) {
    return driver.listing().bodies().stream()
        .filter(body -> body.name().equals(name))
        .findFirst()
        .orElseThrow();
  }
}
