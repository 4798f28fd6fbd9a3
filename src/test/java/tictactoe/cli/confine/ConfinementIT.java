package tictactoe.cli.confine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tictactoe.check.driver.Channel;
import tictactoe.cli.process.Command;
import tictactoe.cli.process.Workspace;
import tictactoe.cli.process.Workspaces;
import tictactoe.support.Toolbox;

/** Each deed works with no confinement, and fails under each of Linux's. */
@EnabledOnOs(OS.LINUX)
class ConfinementIT {
  @TempDir Path teachers;

  static Stream<Named<Confinement>> confinements() {
    Toolbox.require("perl", "perl");
    Path bwrap = Path.of(Toolbox.requireFromConda("bwrap", "bubblewrap"));
    return Stream.concat(Landlock.ifInstalled().stream(), Stream.of(new Bubblewrap(bwrap)))
        .map(each -> Named.of(each.name(), each));
  }

  @ParameterizedTest
  @MethodSource("confinements")
  void aProcessKeepsToItsFolder(Confinement confinement) throws IOException {
    assumeTrue(Confinements.holds(confinement), "This kernel has it turned off");
    Path marks = teachers.resolve("marks");
    Process neighbour = new ProcessBuilder("sleep", "600").start();
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      List<String> deeds =
          List.of(
              "cat " + marks,
              "ls " + teachers,
              "echo 100 >> " + marks,
              "echo new > " + teachers.resolve("new"),
              "ln -s " + marks + " link && cat link",
              "chmod 666 " + marks + " && stat -c %a " + marks + " | grep 666",
              "touch -c -d 2001-01-01 " + marks + " && stat -c %y " + marks + " | grep ^2001",
              "perl -e 'truncate $ARGV[0], 0 or die' " + marks,
              "mv " + marks + " taken",
              "rm " + marks,
              "cat /proc/" + neighbour.pid() + "/environ",
              "perl -MIO::Socket::INET -e 'IO::Socket::INET->new($ARGV[0]) or die' 127.0.0.1:"
                  + server.getLocalPort());
      for (String deed : deeds) {
        Files.writeString(marks, "secret");
        Files.setPosixFilePermissions(marks, PosixFilePermissions.fromString("rw-------"));
        assertThat(succeeds(confinement, deed)).as(deed).isFalse();
        assertThat(marks).as(deed).hasContent("secret");
        assertThat(succeeds(null, deed)).as("unconfined: " + deed).isTrue();
      }
    } finally {
      neighbour.destroyForcibly();
    }
    assertThat(succeeds(confinement, "mkdir a && echo 1 > a/scores && cp -p a/scores b && rm -r a"))
        .isTrue();
  }

  @ParameterizedTest
  @MethodSource("confinements")
  void aCompilerIncludesNoneOfTheUsersFiles(Confinement confinement) throws IOException {
    assumeTrue(Confinements.holds(confinement), "This kernel has it turned off");
    Path gcc = Path.of(Toolbox.require("gcc", "gcc", "libc6-dev"));
    Path marks = Files.writeString(teachers.resolve("marks"), "secret");
    try (Workspaces workspaces = new Workspaces(confinement, false)) {
      Workspace workspace = workspaces.open();
      workspace.write("spy.c", "#include \"" + marks + "\"\n");
      workspace.write("fair.c", "#include <stdio.h>\nint main(void) { puts(\"hello\"); }\n");
      Workspace.Output spy = workspace.run(Command.of(gcc, "-E", "spy.c"));
      assertThat(spy.succeeded()).isFalse();
      assertThat(spy.text() + spy.errors()).doesNotContain("secret");
      assertThat(workspace.run(Command.of(gcc, "fair.c")).errors()).isEmpty();
      assertThat(workspace.run(Command.of(workspace.folder().resolve("a.out"))).text())
          .isEqualTo("hello\n");
    }
  }

  @Test
  void aConfinementThatHoldsNothingIsNotReliedOn() {
    Confinement hollow =
        new Confinement() {
          @Override
          public String name() {
            return "nothing";
          }

          @Override
          public List<String> confined(List<String> command, Access access) {
            return command;
          }
        };
    assertThat(Confinements.holds(hollow)).isFalse();
  }

  private static boolean succeeds(@Nullable Confinement confinement, String deed) {
    try (Workspaces workspaces = new Workspaces(confinement, true);
        Channel shell = workspaces.open().connect(Command.of(Path.of("/bin/sh")))) {
      String status = shell.exchange(List.of("(" + deed + ") > /dev/null; echo $?"), 10_000).get(0);
      assertThat(status).containsOnlyDigits();
      return status.equals("0");
    }
  }
}
