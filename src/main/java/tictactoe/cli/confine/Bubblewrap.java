package tictactoe.cli.confine;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Linux's namespaces, by {@code bwrap}: a process sees only what it may use. */
final class Bubblewrap implements Confinement {
  private static final List<String> ISOLATION =
      List.of(
          "--unshare-all",
          "--die-with-parent",
          "--new-session",
          "--cap-drop",
          "ALL",
          "--proc",
          "/proc",
          "--dev",
          "/dev");

  private final Path bwrap;
  private final List<Path> system = LinuxFiles.readable();

  Bubblewrap(Path bwrap) {
    this.bwrap = bwrap;
  }

  @Override
  public String name() {
    return "Bubblewrap";
  }

  @Override
  public List<String> confined(List<String> command, Access access) {
    List<String> words = new ArrayList<>(List.of(bwrap.toString()));
    words.addAll(ISOLATION);
    List<Path> shown = new ArrayList<>(system);
    for (Path path : access.readable()) {
      if (shown.stream().noneMatch(path::startsWith)) {
        shown.add(path);
      }
    }
    for (Path path : shown) {
      words.addAll(List.of("--ro-bind-try", path.toString(), path.toString()));
    }
    words.addAll(List.of("--bind", access.ownFolder().toString(), access.ownFolder().toString()));
    words.addAll(List.of("--remount-ro", "/", "--"));
    words.addAll(command);
    return words;
  }
}
