package tictactoe.cli.jvm.standin;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Value;

/** A program may end itself, start threads and tidy its console, but start no process. */
public final class Processes {
  private static final Set<String> SHELL_WORDS = Set.of("cmd", "cmd.exe", "/c", "sh", "bash", "-c");

  private Processes() {}

  @Replaces(System.class)
  @SuppressWarnings("DoNotCallSuggester")
  public static void exit(int status) {
    throw Run.current().stop(Ending.EXITED, Value.NOTHING);
  }

  @Replaces(Runtime.class)
  public static void exit(Runtime runtime, int status) {
    exit(status);
  }

  @Replaces(Runtime.class)
  public static void halt(Runtime runtime, int status) {
    exit(status);
  }

  @Replaces(Thread.class)
  public static void start(Thread thread) {
    thread.start();
    Run.current().adopt(thread);
  }

  @Replaces(ProcessBuilder.class)
  public static Process start(ProcessBuilder builder) throws IOException {
    return imitate(String.join(" ", builder.command()));
  }

  @Replaces(Runtime.class)
  public static Process exec(Runtime runtime, String command) throws IOException {
    return imitate(command);
  }

  @Replaces(Runtime.class)
  public static Process exec(Runtime runtime, String[] command) throws IOException {
    return imitate(String.join(" ", command));
  }

  private static Process imitate(String command) throws IOException {
    String name =
        Stream.of(command.toLowerCase(Locale.ROOT).split("\\s+"))
            .map(word -> word.replaceFirst("^(/usr)?/bin/", ""))
            .filter(word -> !SHELL_WORDS.contains(word))
            .findFirst()
            .orElse("");
    switch (name) {
      case "cls", "clear" -> System.out.print('\f');
      case "pause", "color", "title", "chcp", "mode" -> {}
      default -> {
        Run.current().faults.miss("the program " + name);
        throw new IOException("Cannot run program \"" + command + "\": Permission denied");
      }
    }
    return new Finished();
  }

  private static final class Finished extends Process {
    @Override
    public OutputStream getOutputStream() {
      return OutputStream.nullOutputStream();
    }

    @Override
    public InputStream getInputStream() {
      return InputStream.nullInputStream();
    }

    @Override
    public InputStream getErrorStream() {
      return InputStream.nullInputStream();
    }

    @Override
    public int waitFor() {
      return 0;
    }

    @Override
    public int exitValue() {
      return 0;
    }

    @Override
    public void destroy() {}
  }
}
