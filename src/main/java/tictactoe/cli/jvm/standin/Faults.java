package tictactoe.cli.jvm.standin;

import java.awt.HeadlessException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.sql.SQLException;
import java.util.Map;
import tictactoe.check.driver.Value;

/** Says where a program's error is, and whether it is the program's own. */
public final class Faults {
  private final Map<String, String> fileOfClass;
  private volatile String missed = "";
  private volatile boolean hasReadAClosedKeyboard;

  Faults(Map<String, String> fileOfClass) {
    this.fileOfClass = fileOfClass;
  }

  /** The trouble of a program that needs what the driver does not offer. */
  public static Value lacking(String what) {
    return Value.object("message", Value.of("It was stopped")).with("lacks", Value.of(what));
  }

  static Throwable unwrap(Throwable thrown) {
    boolean wraps =
        thrown instanceof InvocationTargetException
            || thrown instanceof ExceptionInInitializerError;
    return wraps && thrown.getCause() != null ? unwrap(thrown.getCause()) : thrown;
  }

  /** Notes what the program asked for in vain, which may explain a later error. */
  void miss(String what) {
    missed = what;
  }

  /** A {@code Scanner} hides that cause, and says only that there is nothing to read. */
  void noteAClosedKeyboard() {
    hasReadAClosedKeyboard = true;
  }

  Value describe(Throwable error) {
    String detail = error.getMessage() == null ? "" : ": " + error.getMessage();
    detail += hasReadAClosedKeyboard ? " (it reads System.in after that was closed)" : "";
    Value trouble =
        Value.object("message", Value.of(error.getClass().getSimpleName() + detail))
            .with("lacks", Value.of(lackBehind(error)));
    for (StackTraceElement frame : error.getStackTrace()) {
      if (Run.LOADER.equals(frame.getClassLoaderName()) && frame.getLineNumber() > 0) {
        return trouble
            .with("file", Value.of(fileOfClass.getOrDefault(frame.getClassName(), "")))
            .with("line", Value.of(frame.getLineNumber()));
      }
    }
    return trouble;
  }

  private String lackBehind(Throwable error) {
    if (error instanceof HeadlessException) {
      return "a screen";
    } else if (error instanceof ClassNotFoundException) {
      return "the class " + error.getMessage();
    } else if (error instanceof SQLException) {
      return "a database";
    } else if (error instanceof LinkageError || error instanceof InternalError) {
      return "a part of Java's library";
    }
    boolean followsFromAMiss =
        error instanceof IOException
            || error instanceof UncheckedIOException
            || error instanceof SecurityException
            || error instanceof NullPointerException
            || error instanceof IllegalArgumentException;
    if (followsFromAMiss && !missed.isEmpty()) {
      return missed;
    }
    return error.getCause() == null ? "" : lackBehind(error.getCause());
  }
}
