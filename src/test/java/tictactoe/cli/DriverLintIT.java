package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tictactoe.support.Toolbox;

/** Holds the drivers that are not Java to the standard that Error Prone sets for the Java. */
class DriverLintIT {
  private static final String DRIVERS = "src/main/drivers";
  private static final String SAMPLES = "src/test/resources/tictactoe/cli/programs";

  @Test
  void ruffFindsNothing() {
    String ruff = Toolbox.find("ruff").orElseGet(DriverLintIT::ruffBesideMypy).toString();
    String options = "--no-cache --config=src/test/resources/ruff.toml " + DRIVERS + " " + SAMPLES;
    assertThat(run(ruff, "check " + options)).contains("All checks passed");
  }

  @Test
  void thePythonTypeChecks() {
    String mypy = Toolbox.requireFromConda("mypy", "mypy", "ruff");
    String options = "--strict --explicit-package-bases --cache-dir=target/mypy ";
    assertThat(run(mypy, options + DRIVERS + " " + SAMPLES)).contains("no issues");
  }

  @Test
  void theCCompilesWithNoWarning() {
    String gcc = Toolbox.require("gcc", "gcc", "libc6-dev");
    String files = DRIVERS + "/c/driver.c";
    assertThat(run(gcc, "-Wall -Wextra -Wpedantic -fsyntax-only " + files)).isEmpty();
  }

  /** One environment for both saves installing Python twice. */
  private static Path ruffBesideMypy() {
    return Path.of(Toolbox.fromConda("mypy", "mypy", "ruff")).resolveSibling("ruff");
  }

  private static String run(String program, String arguments) {
    Stream<String> command = Stream.concat(Stream.of(program), Stream.of(arguments.split(" ")));
    return Toolbox.run(Path.of("."), command.toArray(String[]::new));
  }
}
