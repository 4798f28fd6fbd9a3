package tictactoe.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.convention.CheckOptions.Task;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.Driver;
import tictactoe.check.findings.Findings;
import tictactoe.check.findings.NotChecked;
import tictactoe.check.player.PlayerCheck;
import tictactoe.check.winner.WinnerCheck;
import tictactoe.cli.CommandDrivers;

/** JavaScript files in the shapes that learners write, through the driver: see programs.txt. */
class WholeFilesIT {
  private static final String TABLE =
      "[[0,1,2],[3,4,5],[6,7,8],[0,3,6],[1,4,7],[2,5,8],[0,4,8],[2,4,6]]";

  private static final CommandDrivers DRIVERS = new CommandDrivers();

  @AfterAll
  static void endTheDrivers() {
    DRIVERS.close();
  }

  /** Each case's title, what the report must say, and its program. */
  static List<Arguments> programs() throws IOException {
    try (InputStream file = WholeFilesIT.class.getResourceAsStream("programs.txt")) {
      return Arrays.stream(new String(file.readAllBytes(), UTF_8).split("(?m)^=== "))
          .skip(1)
          .map(text -> Arguments.of((Object[]) text.replace("TABLE", TABLE).split("\\R", 3)))
          .toList();
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("programs")
  void hearsTheTruth(String title, String expected, String source) {
    Findings findings = check(source, title.startsWith("Player"));
    assertThat(findings.mistake() + " " + findings.messageWithProof(true))
        .as(title)
        .containsSubsequence(expected.split(" … "));
  }

  private static Findings check(String source, boolean isPlayer) {
    try (Driver driver = DRIVERS.open(CommandDrivers.program("game.js", source))) {
      return isPlayer
          ? PlayerCheck.run(driver, CheckOptions.fitting(Task.PLAYER))
          : WinnerCheck.run(driver, CheckOptions.fitting(Task.WINNER));
    } catch (CannotCheck cause) {
      return NotChecked.of(cause);
    }
  }
}
