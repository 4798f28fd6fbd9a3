package tictactoe.cli.confine;

import java.nio.file.Path;
import java.util.List;

/** Keeps a process, and all that it starts, from the user's files and from the network. */
public interface Confinement {
  /** What a process may touch, beside the system's own programs and libraries. */
  record Access(Path ownFolder, List<Path> readable, boolean isCompiler) {}

  /** Its name, as the command's first line gives it. */
  String name();

  /** The words that run a command confined. */
  List<String> confined(List<String> command, Access access);

  /** The words that run a command which confines itself, so that it still ends with this JVM. */
  default List<String> supervised(List<String> command) {
    return command;
  }
}
