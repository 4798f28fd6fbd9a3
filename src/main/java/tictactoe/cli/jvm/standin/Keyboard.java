package tictactoe.cli.jvm.standin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import tictactoe.check.driver.Ending;

/** The line that was typed last, as far as the program has not read it. */
final class Keyboard {
  private ByteArrayInputStream unread = new ByteArrayInputStream(new byte[0]);
  private boolean isClosed;

  static String awaitLine() {
    return Run.current().await(Ending.AWAITS_TEXT, "type").get("type").asText();
  }

  private ByteArrayInputStream filled() throws IOException {
    if (isClosed) {
      Run.current().faults.noteAClosedKeyboard();
      throw new IOException("Stream closed");
    } else if (unread.available() == 0) {
      unread = new ByteArrayInputStream((awaitLine() + "\n").getBytes(UTF_8));
    }
    return unread;
  }

  /** Takes the place of {@code System.in}. Like a terminal, it gives a line at a time. */
  static final class Bytes extends InputStream {
    @Override
    public int read() throws IOException {
      return Run.current().keyboard.filled().read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      return length == 0 ? 0 : Run.current().keyboard.filled().read(bytes, offset, length);
    }

    @Override
    public int available() {
      return Run.current().keyboard.unread.available();
    }

    /** To close one {@code Scanner} and then open another is a common way to break a game. */
    @Override
    public void close() {
      Run.current().keyboard.isClosed = true;
    }
  }
}
