package tictactoe.cli;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.support.Toolbox;

/** Nothing outlives the command, however it ends. */
@EnabledOnOs(OS.LINUX)
class InterruptIT {
  private static final String LOOPS_AND_IGNORES_SIGNALS =
      """
      #include <signal.h>
      int main(void) {
        signal(SIGINT, SIG_IGN);
        signal(SIGTERM, SIG_IGN);
        for (;;);
      }
      """;

  @TempDir Path root;
  @TempDir Path temporary;

  /** A terminal sends Ctrl+C's signal to the whole process group. */
  @ParameterizedTest
  @ValueSource(strings = {"-INT -", "-TERM ", "-KILL "})
  @Timeout(120)
  void aLoopingProgramEndsWithTheCommand(String signal) throws Exception {
    Toolbox.require("gcc", "gcc", "libc6-dev");
    ClassFolder folder = new ClassFolder(root);
    for (String student : List.of("ada", "bob", "cy")) {
      folder.add(student + "/loop.c", LOOPS_AND_IGNORES_SIGNALS);
    }
    List<String> words = ClassFolder.jar("check", "--task", "game", root.toString());
    words.add(1, "-Djava.io.tmpdir=" + temporary);
    words.addAll(0, List.of("perl", "-e", "$SIG{INT} = 'DEFAULT'; setpgrp; exec @ARGV"));
    Process command =
        new ProcessBuilder(words)
            .redirectErrorStream(true)
            .redirectOutput(Redirect.DISCARD)
            .start();
    Set<ProcessHandle> started = new HashSet<>();
    try {
      await(
          () -> {
            assertThat(command.isAlive()).isTrue();
            command.descendants().forEach(started::add);
            return started.stream().anyMatch(this::isALoopingSubmission);
          });
      Toolbox.run(root, "bash", "-c", "kill " + signal.replace(" ", " -- ") + command.pid());
      assertThat(command.waitFor(60, SECONDS)).isTrue();
      await(() -> ProcessHandle.allProcesses().noneMatch(this::isASubmission));
      if (!signal.contains("KILL")) {
        assertThat(temporary).isEmptyDirectory();
      }
    } finally {
      command.destroyForcibly();
      started.forEach(ProcessHandle::destroyForcibly);
    }
  }

  private boolean isASubmission(ProcessHandle process) {
    return process.info().command().orElse("").startsWith(temporary.toString());
  }

  private boolean isALoopingSubmission(ProcessHandle process) {
    return isASubmission(process)
        && process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis() > 100;
  }

  private static void await(BooleanSupplier condition) throws InterruptedException {
    while (!condition.getAsBoolean()) {
      Thread.sleep(50);
    }
  }
}
