package tictactoe.submissions;

import org.jspecify.annotations.Nullable;
import tictactoe.internal.Sentence;

/**
 * A file as it was handed in, which is read only when it is needed.
 *
 * @param path with forward slashes. An unpacked archive is a folder in it.
 * @param size in bytes, or the largest {@code int} if it is more
 * @param obstacle why it is passed over whoever handed it in, or null
 */
public record Upload(String path, int size, Content content, @Nullable Sentence obstacle) {
  /** Where the bytes come from. In a page, this blocks. */
  public interface Content {
    /** Throws {@link tictactoe.core.InputException} if the file cannot be read. */
    byte[] read();
  }

  public static Upload of(String path, int size, Content content) {
    return new Upload(path, size, content, null);
  }

  /** A file or a whole folder that is only listed. */
  public static Upload passedOver(String path, Sentence reason) {
    return new Upload(path, 0, () -> new byte[0], reason);
  }

  public Upload at(String newPath) {
    return new Upload(newPath, size, content, obstacle);
  }

  String name() {
    return Paths.name(path);
  }

  boolean isSource() {
    return obstacle == null && SourceReader.languageOf(path) != null;
  }

  PassedOver passOver(Sentence unlessObstructed) {
    return new PassedOver(
        path.isEmpty() ? "." : path, obstacle == null ? unlessObstructed : obstacle);
  }
}
