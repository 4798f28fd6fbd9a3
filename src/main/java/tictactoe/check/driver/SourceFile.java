package tictactoe.check.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * One file of a program: code, a style sheet, or anything else that it may open.
 *
 * @param path from the program's folder, with forward slashes
 * @param bytes as they were saved
 * @param text the same as text, with Unix line ends and no byte order mark
 */
@SuppressWarnings("ArrayRecordComponent") // No one changes or compares the bytes.
public record SourceFile(String path, byte[] bytes, String text) {
  /** A file of text that was typed or pasted. */
  public static SourceFile of(String path, String text) {
    return new SourceFile(path, text.getBytes(UTF_8), text);
  }
}
