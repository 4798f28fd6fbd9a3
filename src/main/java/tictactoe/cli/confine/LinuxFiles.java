package tictactoe.cli.confine;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The parts of Linux that any program may read. None holds a user's files or keys. */
final class LinuxFiles {
  private static final Map<String, String> READABLE =
      Map.of(
          "/", "{bin,lib,lib32,lib64}",
          "/usr", "{bin,lib,lib32,lib64,libexec,include,share}",
          "/usr/local", "{bin,lib,lib64,libexec,include}",
          "/etc",
              "{alternatives,crypto-policies,fonts,java,java-*,ld.so.*,ld-musl-*,localtime,"
                  + "nsswitch.conf,os-release,passwd,python3*,timezone}",
          "/etc/ssl", "openssl.cnf",
          "/nix", "store",
          "/sys/devices/system", "cpu",
          "/sys/fs", "cgroup");

  private LinuxFiles() {}

  static List<Path> readable() {
    List<Path> paths = new ArrayList<>();
    READABLE.forEach(
        (folder, names) -> {
          try (DirectoryStream<Path> found = Files.newDirectoryStream(Path.of(folder), names)) {
            found.forEach(paths::add);
          } catch (IOException notOnThisSystem) {
            // Then no program needs it.
          }
        });
    return paths.stream().sorted().toList();
  }

  /** A program where the system installs it. */
  static Optional<Path> program(String name) {
    return Stream.of("/usr/bin", "/usr/local/bin", "/run/current-system/sw/bin")
        .map(folder -> Path.of(folder, name))
        .filter(Files::isExecutable)
        .findFirst();
  }
}
