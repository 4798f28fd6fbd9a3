package tictactoe.submissions;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.SourceFile;
import tictactoe.core.InputException;

/** Makes a program's file of an upload. */
final class SourceReader {
  private static final int MEGABYTE = 1_000_000;

  /** A notebook also holds what its cells drew. */
  private static final int NOTEBOOK_MEGABYTES = 10;

  private SourceReader() {}

  static @Nullable Language languageOf(String path) {
    return Language.ofFile(sourcePath(path));
  }

  /**
   * The path that a toolchain knows it by: {@code a.py} for {@code a.py.txt}, {@code a.pyw} or
   * {@code a.ipynb}.
   */
  static String sourcePath(String path) {
    String stem = Paths.withoutExtension(path);
    if (isNotebook(path) || Paths.extension(path).equals("pyw")) {
      return stem + ".py";
    }
    return Paths.extension(path).equals("txt") && Language.ofFile(stem) != null ? stem : path;
  }

  static boolean isNotebook(String path) {
    return Paths.extension(path).equals("ipynb");
  }

  /**
   * Reads code, or anything else that a program may open.
   *
   * @throws InputException if it is too large or unreadable, or is code in an unknown encoding
   */
  static SourceFile read(Upload file) {
    int megabytes = isNotebook(file.path()) ? NOTEBOOK_MEGABYTES : 1;
    if (file.size() > megabytes * MEGABYTE) {
      throw InputException.tooLarge("unread.tooLarge", megabytes);
    }
    byte[] bytes = file.content().read();
    String text = decode(bytes);
    if (isNotebook(file.path())) {
      return SourceFile.of(sourcePath(file.path()), Notebook.script(text));
    }
    Language language = languageOf(file.path());
    if (language != null && text.contains("\0")) {
      throw InputException.badOption("unread.encoding");
    } else if (language == Language.PYTHON && isMarkedUtf16(bytes)) {
      throw InputException.badOption("unread.pythonUtf16");
    }
    return new SourceFile(sourcePath(file.path()), bytes, text);
  }

  /** A byte that is not UTF-8 becomes U+FFFD, so a comment in Latin-1 does no harm. */
  private static String decode(byte[] bytes) {
    String text = new String(bytes, isMarkedUtf16(bytes) ? UTF_16 : UTF_8);
    return (text.startsWith("\ufeff") ? text.substring(1) : text)
        .replace("\r\n", "\n")
        .replace('\r', '\n');
  }

  private static boolean isMarkedUtf16(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : ((bytes[0] & 0xff) << 8) | (bytes[1] & 0xff);
    return mark == 0xfeff || mark == 0xfffe;
  }
}
