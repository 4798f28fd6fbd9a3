package tictactoe.cli.process;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How lines reach a driver's process and come back. One thread writes while another reads. */
public interface Wire {
  /** Makes the wire to a process that has just started. It may block. */
  interface Opener {
    Wire open(Process process) throws IOException;
  }

  void write(List<String> requests) throws IOException;

  /** Waits for the next reply, which is null once the process has ended. */
  @Nullable String read() throws IOException;

  /** Frees whatever the end of the process does not. */
  default void close() {}
}
