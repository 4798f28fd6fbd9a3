package tictactoe.cli.jvm.standin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Takes the place of {@code java.io.Console}, and of {@code java.lang.IO}. */
public final class Terminal {
  private Terminal() {}

  @Replaces(System.class)
  public static Terminal console() {
    return new Terminal();
  }

  public static void print(@Nullable Object text) {
    System.out.print(text);
  }

  public static void println(@Nullable Object text) {
    System.out.println(text);
  }

  public static void println() {
    System.out.println();
  }

  public static String readln() {
    return Keyboard.awaitLine();
  }

  public static String readln(String prompt) {
    print(prompt);
    return readln();
  }

  public String readLine() {
    return readln();
  }

  @SuppressWarnings("AnnotateFormatMethod")
  public String readLine(String format, Object... values) {
    return readln(format.formatted(values));
  }

  @SuppressWarnings("AnnotateFormatMethod")
  public Terminal printf(String format, Object... values) {
    System.out.printf(format, values);
    return this;
  }

  @SuppressWarnings("AnnotateFormatMethod")
  public Terminal format(String format, Object... values) {
    return printf(format, values);
  }

  public PrintWriter writer() {
    return new PrintWriter(System.out, true, UTF_8);
  }

  public Reader reader() {
    return new InputStreamReader(System.in, UTF_8);
  }

  public void flush() {}
}
