package tictactoe.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.CannotCheck;
import tictactoe.internal.Sentence;

/** A compiler, an interpreter or a browser on this computer, which may go by several names. */
public final class Tool {
  /** Not the whole of a tool's folder, which for {@code ~/bin/node} is the user's home. */
  private static final String PARTS_OF_AN_INSTALLATION =
      "{lib,lib32,lib64,libexec,include,conf,release,pyvenv.cfg,*-linux-*}";

  private final String description;
  private final List<String> names;
  private final Map<List<String>, String> answers = new HashMap<>();
  private @Nullable Path found;

  /** Takes names to look for on the PATH, or absolute paths. */
  public Tool(String description, String... names) {
    this.description = description;
    this.names = List.of(names);
  }

  /**
   * The first of its names that runs. It may be a version manager's shim, which cannot run
   * confined, so {@link #ask} an interpreter where it really is.
   *
   * @throws CannotCheck if there is none
   */
  public synchronized Path path() {
    if (found == null) {
      // Being on the PATH is not enough: Windows has a python3 that only advertises Python.
      found =
          names.stream()
              .flatMap(name -> candidates(name).stream())
              .filter(file -> outputOf(file, List.of("--version")).isPresent())
              .findFirst()
              .orElseThrow(this::missing);
    }
    return found;
  }

  /**
   * What it prints, or nothing if it fails. It runs once, with the user's rights and environment,
   * so no argument may come from a submission.
   */
  public synchronized String ask(String... arguments) {
    return answers.computeIfAbsent(
        List.of(arguments), question -> outputOf(path(), question).orElse("").strip());
  }

  /** What a program needs to read of the place where it is installed. */
  static List<Path> installationOf(Path program) {
    List<Path> parts = new ArrayList<>();
    try {
      for (Path file : List.of(program, program.toRealPath())) {
        Path bin = Objects.requireNonNull(file.getParent());
        Path prefix = bin.getParent();
        boolean isInstalled = prefix != null && bin.endsWith("bin");
        parts.add(isInstalled ? bin : file);
        if (prefix != null && isInstalled) {
          try (DirectoryStream<Path> found =
              Files.newDirectoryStream(prefix, PARTS_OF_AN_INSTALLATION)) {
            found.forEach(parts::add);
          }
        }
      }
    } catch (IOException unreadable) {
      // Starting it will fail, and say so.
    }
    return parts.stream().distinct().toList();
  }

  private CannotCheck missing() {
    List<String> plain = names.stream().filter(name -> !new File(name).isAbsolute()).toList();
    String text =
        "This needs %s on the PATH: %s.".formatted(description, String.join(" or ", plain));
    return new CannotCheck("missing-tool", Sentence.of("text", text));
  }

  private static List<Path> candidates(String name) {
    List<Path> files = new ArrayList<>();
    String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
    for (String folder : path.split(File.pathSeparator, -1)) {
      for (String ending : List.of("", ".exe", ".cmd", ".bat")) {
        try {
          files.add(Path.of(folder).resolve(name + ending));
        } catch (InvalidPathException notAFolder) {
          // A shell passes over such an entry too.
        }
      }
    }
    // A relative entry, such as ".", could name a file that a student handed in.
    return files.stream()
        .distinct()
        .filter(file -> file.isAbsolute() && !Files.isDirectory(file) && file.toFile().exists())
        .toList();
  }

  private static Optional<String> outputOf(Path program, List<String> arguments) {
    ProcessBuilder builder = new ProcessBuilder(Command.of(program, arguments).words());
    try {
      // Not in the user's folder, where Python would import a student's random.py.
      builder.directory(Objects.requireNonNull(program.getParent()).toFile());
      Process process = builder.redirectError(Redirect.DISCARD).start();
      process.getOutputStream().close();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      return process.onExit().join().exitValue() == 0 ? Optional.of(output) : Optional.empty();
    } catch (IOException notRunnable) {
      return Optional.empty();
    }
  }
}
