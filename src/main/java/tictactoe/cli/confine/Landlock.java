package tictactoe.cli.confine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Linux's Landlock and seccomp, which {@code landlock.pl} applies. They need kernel 5.13. */
final class Landlock implements Confinement {
  private static final String ARCHITECTURE = System.getProperty("os.arch");

  private final Path perl;
  private final String script = script();
  private final List<Path> system = LinuxFiles.readable();

  private Landlock(Path perl) {
    this.perl = perl;
  }

  static Optional<Confinement> ifInstalled() {
    boolean knowsTheCalls = List.of("amd64", "aarch64").contains(ARCHITECTURE);
    return LinuxFiles.program("perl").filter(perl -> knowsTheCalls).map(Landlock::new);
  }

  @Override
  public String name() {
    return "Landlock and seccomp";
  }

  @Override
  public List<String> confined(List<String> command, Access access) {
    List<Path> paths = new ArrayList<>(List.of(access.ownFolder()));
    paths.addAll(system);
    paths.addAll(access.readable());
    return words(access.isCompiler() ? "compiler" : "program", paths, command);
  }

  @Override
  public List<String> supervised(List<String> command) {
    return words("supervise", List.of(Path.of("none")), command);
  }

  private List<String> words(String mode, List<Path> paths, List<String> command) {
    List<String> words = new ArrayList<>(List.of(perl.toString(), "-e", script));
    words.addAll(List.of(mode, ARCHITECTURE));
    paths.forEach(path -> words.add(path.toString()));
    words.add("--");
    words.addAll(command);
    return words;
  }

  private static String script() {
    String name = "/tictactoe/drivers/confine/landlock.pl";
    try (InputStream file = Landlock.class.getResourceAsStream(name)) {
      return new String(Objects.requireNonNull(file, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
