package tictactoe.web.element.check.files;

import java.util.function.Consumer;
import org.teavm.jso.file.Blob;
import tictactoe.web.dom.io.FileReader;

/** Reads a file that the reader chose or dropped. */
public final class TextFile {
  /** In UTF-8 or UTF-16, no {@code char} takes more. */
  private static final int MAX_BYTES_PER_CHAR = 3;

  private TextFile() {}

  /** Reads only as much as it takes to show that a file is too long. An unreadable one is empty. */
  public static void read(Blob file, int maxLength, Consumer<String> then) {
    FileReader reader = new FileReader();
    reader.whenDone(
        () -> {
          String text = reader.getResult();
          then.accept(text == null ? "" : text);
        });
    reader.readAsText(file.slice(0, MAX_BYTES_PER_CHAR * (maxLength + 2)));
  }
}
