package tictactoe.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import tictactoe.cli.process.FileNames;

/**
 * What passes between the command and its shell. Under Linux's locale C, as in most containers, the
 * JVM loses every accent in it, so there it is taken as UTF-8.
 */
final class Terminal {
  private static final boolean LOSES_ACCENTS =
      "ANSI_X3.4-1968".equals(System.getProperty("sun.jnu.encoding"));

  private Terminal() {}

  static List<String> words(String[] args) throws IOException {
    if (!LOSES_ACCENTS || !String.join("", args).contains("\ufffd")) {
      return List.of(args);
    }
    String line = new String(Files.readAllBytes(Path.of("/proc/self/cmdline")), UTF_8);
    List<String> all = List.of(line.split("\0", -1));
    int end = all.size() - 1;
    return end > args.length ? all.subList(end - args.length, end) : List.of(args);
  }

  static PrintStream keepingAccents(PrintStream stream) {
    return LOSES_ACCENTS ? new PrintStream(stream, true, UTF_8) : stream;
  }

  /** The absolute path that a word names. */
  static Path path(String word) throws WrongUsage {
    try {
      Path here = LOSES_ACCENTS ? Path.of("/proc/self/cwd").toRealPath() : Path.of("");
      return FileNames.resolve(here.toAbsolutePath(), word);
    } catch (InvalidPathException | IOException e) {
      throw new WrongUsage(word + " is not a path: " + e.getMessage() + ".");
    }
  }
}
