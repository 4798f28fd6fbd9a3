package tictactoe.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lines in UTF-8 on a process's standard input and output. */
final class StandardStreams implements Wire {
  private static final int MAX_LINE_BYTES = 8_000_000;

  private final Writer input;
  private final InputStream output;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private final byte[] buffer = new byte[16_384];
  private int start;
  private int end;

  StandardStreams(Process process) {
    input = process.outputWriter(UTF_8);
    output = process.getInputStream();
  }

  @Override
  public void write(List<String> requests) throws IOException {
    for (String request : requests) {
      input.write(request);
      input.write('\n');
    }
    input.flush();
  }

  /** Unlike a BufferedReader, this gives up on a line that never ends. */
  @Override
  public @Nullable String read() throws IOException {
    line.reset();
    while (line.size() < MAX_LINE_BYTES) {
      int stop = start;
      while (stop < end && buffer[stop] != '\n') {
        stop++;
      }
      line.write(buffer, start, stop - start);
      if (stop < end) {
        start = stop + 1;
        return line.toString(UTF_8).stripTrailing();
      }
      start = 0;
      end = output.read(buffer);
      if (end < 0) {
        break;
      }
    }
    return null;
  }
}
