package tictactoe.check.game;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import tictactoe.check.Checks;
import tictactoe.check.Verdict;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.SourceFile;
import tictactoe.cli.CommandDrivers;
import tictactoe.support.Toolbox;

/** One right game in each form, with places for slips, and the command's drivers to play it. */
abstract class WholeGamesTestBase {
  static final Path GAMES = Path.of("src/test/resources/tictactoe/check/game");

  /** A place for a slip is written «name:right¦wrong». */
  private static final Pattern PLACE = Pattern.compile("«(\\w+):(.*?)¦(.*?)»");

  private static CommandDrivers drivers;

  @BeforeAll
  static void start() {
    Toolbox.require("chromium", "chromium");
    drivers = new CommandDrivers();
  }

  @AfterAll
  static void stop() {
    drivers.close();
  }

  static String withSlip(String name, String place) throws IOException {
    return PLACE
        .matcher(Files.readString(GAMES.resolve(name + ".txt")))
        .replaceAll(
            found -> Matcher.quoteReplacement(found.group(found.group(1).equals(place) ? 3 : 2)));
  }

  static Verdict check(String name, String text, CheckOptions.Task task, SourceFile... beside) {
    Program alone = CommandDrivers.program(name, text);
    Program program = new Program(alone.language(), alone.files(), List.of(beside));
    try (Driver driver = drivers.open(program)) {
      return Checks.run(driver, program, CheckOptions.fitting(task));
    }
  }
}
