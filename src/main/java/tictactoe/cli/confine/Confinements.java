package tictactoe.cli.confine;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what confines a process on this computer. */
public final class Confinements {
  /** Succeeds only if it can write in its own folder, and neither read nor write beside it. */
  private static final String PROBE =
      "echo own > own && ! read -r line < ../other && ! (echo more >> ../other)";

  private Confinements() {}

  /** The first that is seen to hold. Windows has none. */
  public static Optional<Confinement> best() {
    String system = System.getProperty("os.name");
    if (system.equals("Linux")) {
      return Stream.concat(
              Landlock.ifInstalled().stream(),
              LinuxFiles.program("bwrap").map(Bubblewrap::new).stream())
          .filter(Confinements::holds)
          .findFirst();
    }
    return system.startsWith("Mac")
        ? Optional.<Confinement>of(new SandboxExec()).filter(Confinements::holds)
        : Optional.empty();
  }

  /** A kernel, a container or a policy may have turned it off, so it is tried. */
  static boolean holds(Confinement confinement) {
    try {
      Path root = Files.createTempDirectory("tic-tac-toe-").toRealPath();
      Path other = Files.writeString(root.resolve("other"), "other\n");
      Path folder = Files.createDirectory(root.resolve("folder"));
      try {
        return probe(confinement, folder);
      } finally {
        for (Path path : List.of(folder.resolve("own"), folder, other, root)) {
          Files.deleteIfExists(path);
        }
      }
    } catch (IOException cannotStart) {
      return false;
    }
  }

  private static boolean probe(Confinement confinement, Path folder) throws IOException {
    Confinement.Access access = new Confinement.Access(folder, List.of(), false);
    ProcessBuilder builder =
        new ProcessBuilder(confinement.confined(List.of("/bin/sh", "-c", PROBE), access));
    builder.environment().clear();
    builder.directory(folder.toFile()).redirectErrorStream(true).redirectOutput(Redirect.DISCARD);
    return builder.start().onExit().join().exitValue() == 0;
  }
}
