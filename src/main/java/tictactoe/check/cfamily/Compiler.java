package tictactoe.check.cfamily;

import java.util.List;

/** GCC or Clang, in a folder where {@code driver} holds the files of {@code src/main/drivers/c}. */
public interface Compiler {
  /** What a run printed, and what it said of errors and warnings. */
  record Output(boolean succeeded, String text, String errors) {}

  void write(String name, String text);

  Output run(List<String> arguments);

  /** Whether its programs can throw exceptions and start threads. */
  boolean isComplete();
}
