package tictactoe.cli.process;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A process to start in a {@link Workspace}. It may read its program's own installation.
 *
 * @param arguments only ASCII is safe in every locale, so a learner's file is named in a file
 * @param directory where it starts, from the workspace's folder
 * @param environment what it gets beside a path, a locale, a home and a temporary folder
 * @param readable what else it may read, such as a folder of libraries
 * @param startMs the processor time that it gets to start, on top of its first request's limit
 */
public record Command(
    Path program,
    List<String> arguments,
    String directory,
    Map<String, String> environment,
    List<Path> readable,
    Guard guard,
    int startMs) {
  private static final int USUAL_START_MS = 2_000;

  /** What keeps a submission from the user's files where the operating system does not. */
  public enum Guard {
    /** Nothing, as for C. It then runs only with {@code --trust}. */
    NONE,
    /** The runtime's own guard, or the process runs and opens nothing that a submission names. */
    RUNTIME,
    /** A browser's sandbox, which cannot start inside another. */
    BROWSER
  }

  public static Command of(Path program, List<String> arguments) {
    return new Command(program, arguments, "", Map.of(), List.of(), Guard.NONE, USUAL_START_MS);
  }

  public static Command of(Path program, String... arguments) {
    return of(program, List.of(arguments));
  }

  public Command in(String folder) {
    return new Command(program, arguments, folder, environment, readable, guard, startMs);
  }

  public Command withVariable(String name, String value) {
    Map<String, String> more = new HashMap<>(environment);
    more.put(name, value);
    return new Command(program, arguments, directory, more, readable, guard, startMs);
  }

  public Command reading(Path... paths) {
    List<Path> more = new ArrayList<>(readable);
    more.addAll(List.of(paths));
    return new Command(program, arguments, directory, environment, more, guard, startMs);
  }

  public Command guardedBy(Guard own) {
    return new Command(program, arguments, directory, environment, readable, own, startMs);
  }

  public Command startingWithin(int processorMs) {
    return new Command(program, arguments, directory, environment, readable, guard, processorMs);
  }

  List<String> words() {
    List<String> words = new ArrayList<>(List.of(program.toString()));
    words.addAll(arguments);
    return words;
  }
}
