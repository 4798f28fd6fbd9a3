package tictactoe.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import tictactoe.cli.confine.Confinement;
import tictactoe.cli.confine.Confinements;
import tictactoe.support.Toolbox;

/** A teacher's folder, filled with the sample programs, and the command run on it. */
record ClassFolder(Path root) {
  static final Path JAR = Path.of("target/tic-tac-toe-1.0.0.jar").toAbsolutePath();
  static final Path CLASSES = Path.of("src/test/resources/tictactoe/cli/classes");
  private static final Path PROGRAMS = Path.of("src/test/resources/tictactoe/cli/programs");
  private static final Pattern FIELD = Pattern.compile("(?:^|,)(\"(?:[^\"]++|\"\")*+\"|[^,]*)");

  /** What a run of the command gave. */
  record Run(int exitCode, String out, String err) {
    /** The fields of the CSV's row for a submission, from its language on. */
    List<String> row(String submission) {
      return out.lines()
          .map(line -> FIELD.matcher(line).results().map(field -> unquote(field.group(1))).toList())
          .filter(fields -> Path.of(fields.get(0)).endsWith(submission))
          .map(fields -> fields.subList(1, fields.size()))
          .findFirst()
          .orElseThrow(() -> new AssertionError("No row for " + submission + " in\n" + out));
    }
  }

  static void requireEveryLanguage() {
    Toolbox.require("gcc", "gcc", "libc6-dev");
    Toolbox.require("g++", "g++");
    Toolbox.require("python3", "python3");
    Toolbox.require("chromium", "chromium");
    Toolbox.node();
  }

  /** The words that start the built jar. */
  static List<String> jar(String... words) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-jar", JAR.toString()));
    command.addAll(List.of(words));
    return command;
  }

  static String sample(String name) throws IOException {
    return Files.readString(PROGRAMS.resolve(name));
  }

  /** A sample with one piece changed. */
  static String sample(String name, String piece, String replacement) throws IOException {
    assertThat(sample(name)).containsOnlyOnce(piece);
    return sample(name).replace(piece, replacement);
  }

  static Run command(String... words) throws InterruptedException {
    return command(Confinements::best, words);
  }

  /** The command, on a system that offers this confinement. */
  static Run command(Supplier<Optional<Confinement>> system, String... words)
      throws InterruptedException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exitCode =
        new Main(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), system)
            .run(List.of(words));
    return new Run(exitCode, out.toString(UTF_8), err.toString(UTF_8));
  }

  Path add(String name, String text) throws IOException {
    return add(name, text.getBytes(UTF_8));
  }

  Path add(String name, byte[] bytes) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    return Files.write(root.resolve(name), bytes);
  }

  Run check(String... options) throws IOException, InterruptedException {
    List<String> words = new ArrayList<>(List.of("check", root.toString()));
    words.addAll(List.of(options));
    return command(words.toArray(String[]::new));
  }

  private static String unquote(String field) {
    return field.replaceAll("^\"|\"$", "").replace("\"\"", "\"");
  }
}
