package tictactoe.cli.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.Channel;
import tictactoe.cli.confine.Confinements;
import tictactoe.support.Toolbox;

/** A shell stands for a driver: each request is a line for it to run. */
@EnabledOnOs(OS.LINUX)
class WorkspaceTest {
  private static final Command SHELL = Command.of(Path.of("/bin/sh")).startingWithin(0);
  private static final String LOOP = "while :; do :; done";

  private final Workspaces workspaces =
      new Workspaces(Confinements.best().orElse(null), true, Duration.ofSeconds(60));

  @AfterEach
  void close() {
    workspaces.close();
  }

  @Test
  void aRequestThatLoopsEndsTheRepliesAndTheNextStartsAfresh() {
    try (Channel channel = workspaces.open().connect(SHELL)) {
      assertThat(channel.exchange(List.of("x=1; echo $x", LOOP, "echo never"), 100))
          .containsExactly("1", Channel.TIMED_OUT);
      assertThat(channel.exchange(List.of("echo [$x]", "exit"), 1_000))
          .containsExactly("[]", Channel.ENDED);
    }
  }

  @Test
  void aChildsTimeCountsAndWaitingDoesNot() {
    try (Channel channel = workspaces.open().connect(SHELL)) {
      assertThat(channel.exchange(List.of("sleep 0.6; echo woke", "(" + LOOP + ") & wait"), 100))
          .containsExactly("woke", Channel.TIMED_OUT);
    }
  }

  @Test
  void theAllowanceIsSharedByEveryProcess() {
    try (Workspaces brief = new Workspaces(null, true, Duration.ofSeconds(1));
        Channel channel = brief.open().connect(SHELL)) {
      assertThatThrownBy(
              () -> {
                for (int i = 0; i < 6; i++) {
                  channel.exchange(List.of(LOOP), 200);
                }
              })
          .isInstanceOfSatisfying(
              CannotCheck.class, stop -> assertThat(stop.code()).isEqualTo("stopped"));
    }
  }

  @Test
  void childrenThatComeAndGoAreCounted() {
    try (Channel channel = workspaces.open().connect(SHELL)) {
      String many = "for i in $(seq 150); do perl -e '1 for 1..1e6'; done; echo finished";
      assertThat(channel.exchange(List.of(many), 500)).containsExactly(Channel.TIMED_OUT);
    }
  }

  @Test
  void aLinkThatAProgramLeftLeadsNoWriteOutside(@TempDir Path teachers) {
    Workspace workspace = workspaces.open();
    workspace.run(Command.of(Path.of("/bin/ln"), "-s", teachers.toString(), "driver"));
    assertThat(workspace.folder().resolve("driver")).isSymbolicLink();
    assertThat(workspace.write("driver/a.c", "text")).hasContent("text");
    assertThat(teachers).isEmptyDirectory();
  }

  @Test
  void aProcessThatEatsMemoryIsEnded() {
    String eat = "perl -e 'push @a, \"x\" x 5e7 for 1..40; sleep 60'; echo survived";
    Toolbox.require("perl", "perl");
    try (Channel channel = workspaces.open().connect(SHELL)) {
      assertThat(channel.exchange(List.of(eat), 30_000)).containsExactly(Channel.ENDED);
    }
  }

  @Test
  void aLineWithNoEndIsNotKept() {
    try (Channel channel = workspaces.open().connect(SHELL)) {
      assertThat(channel.exchange(List.of("cat /dev/zero"), 30_000)).containsExactly(Channel.ENDED);
    }
  }

  @Test
  void closingLeavesNoProcessAndNoFolder() {
    Workspace workspace = workspaces.open();
    List<ProcessHandle> started;
    try (Channel channel = workspace.connect(SHELL)) {
      List<ProcessHandle> before = ProcessHandle.current().descendants().toList();
      channel.exchange(List.of("(sleep 600 &); echo orphaned"), 5_000);
      started = ProcessHandle.current().descendants().filter(p -> !before.contains(p)).toList();
    }
    assertThat(started).hasSizeGreaterThan(1).noneMatch(ProcessHandle::isAlive);
    assertThat(workspace.folder()).doesNotExist();
  }

  @Test
  void nothingStartsOnceTheCommandIsEnding() {
    Channel channel = workspaces.open().connect(SHELL);
    workspaces.close();
    assertThatThrownBy(() -> channel.exchange(List.of("echo late"), 1_000))
        .hasMessageContaining("interrupted");
  }

  @Test
  void whatNothingConfinesRunsOnlyOnTrust() {
    Command echo = Command.of(Path.of("/bin/echo"), "ran");
    try (Workspaces wary = new Workspaces(null, false);
        Workspaces trusting = new Workspaces(null, true)) {
      assertThatThrownBy(() -> wary.open().run(echo))
          .hasMessageContainingAll("check.html", "--trust");
      assertThat(wary.open().run(echo.guardedBy(Command.Guard.RUNTIME)).text()).isEqualTo("ran\n");
      assertThat(trusting.open().run(echo).text()).isEqualTo("ran\n");
    }
  }

  @Test
  void aProcessGetsNoneOfTheUsersEnvironment() {
    Workspace workspace = workspaces.open();
    String environment = workspace.run(Command.of(Path.of("/usr/bin/env"))).text();
    assertThat(environment.lines().map(line -> line.substring(0, line.indexOf('='))))
        .isSubsetOf("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP", "PATH", "LC_ALL", "PWD");
    assertThat(environment).contains("HOME=" + workspace.folder());
  }

  @Test
  void noFileIsWrittenOutsideTheFolder() {
    assertThatThrownBy(() -> workspaces.open().write("a/../../b", "text"))
        .hasMessageContaining("leaves its folder");
  }

  @Test
  void aMissingToolIsNamed() {
    assertThatThrownBy(new Tool("a C compiler", "no-such-gcc", "no-such-clang")::path)
        .hasMessage("This needs a C compiler on the PATH: no-such-gcc or no-such-clang.");
  }
}
