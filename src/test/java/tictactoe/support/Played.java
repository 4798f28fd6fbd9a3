package tictactoe.support;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.Call;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Screen;
import tictactoe.check.driver.Script;
import tictactoe.check.driver.Value;

/** Short ways to ask a driver for one run or one call. */
public final class Played {
  private static final int LIMIT_MS = 20_000;

  private Played() {}

  public static Script typing(String... lines) {
    return new Script(1, Stream.of(lines).<Action>map(Action.Type::new).toList());
  }

  public static Script clicking(int... cells) {
    return new Script(1, IntStream.of(cells).<Action>mapToObj(Action.ClickCell::new).toList());
  }

  public static List<Screen> screensOf(Driver driver, Script script) {
    return driver.play(List.of(script), LIMIT_MS).get(0).screens();
  }

  public static Screen last(Driver driver, Script script) {
    List<Screen> screens = screensOf(driver, script);
    return screens.get(screens.size() - 1);
  }

  public static List<String> printedBy(List<Screen> screens) {
    return screens.stream().map(Screen::printed).toList();
  }

  /** Takes a list and an object as JSON, with single quotes for double ones. */
  public static Reply call(Driver driver, String function, String arguments, String variables) {
    Call call = new Call(function, json(arguments).asList(), json(variables).parts());
    return driver.call(List.of(call), LIMIT_MS).get(0);
  }

  public static Value json(String singleQuoted) {
    return Json.read(singleQuoted.replace('\'', '"'));
  }
}
