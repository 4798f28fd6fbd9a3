package tictactoe.check.cfamily;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.CompileError;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.driver.Trouble;
import tictactoe.internal.Text;

/** What GCC or Clang said, as lines of the form {@code file:line:column: kind: message}. */
final class Diagnostics {
  /** The warnings that may explain a wrong answer. */
  private static final String TELLING =
      "-Wparentheses] -Wempty-body] -Warray-bounds] -Wmultichar] -Wstring-compare] -Wdiv-by-zero]"
          + " -Wdivision-by-zero]";

  /** One line. Its file is a program's only if its number is not {@link Code#NO_FILE}. */
  record Remark(String place, int file, int line, String kind, String message) {
    boolean isError() {
      return kind.endsWith("error");
    }
  }

  private final String text;
  private final List<Remark> remarks = new ArrayList<>();

  Diagnostics(String errors) {
    text = errors.replace(Unit.OWN, "").replace("__auto_type", "auto");
    for (String line : Text.split(text, '\n')) {
      List<String> parts = Text.split(line.trim(), ':');
      int first = parts.size() > 1 && parts.get(0).length() == 1 ? 1 : 0; // a drive's letter
      int number = Text.wholeNumber(Words.at(parts, first + 1));
      int kind = first + (Text.wholeNumber(Words.at(parts, first + 2)) < 0 ? 2 : 3);
      if (number >= 0) {
        String message =
            String.join(":", parts.subList(Math.min(kind + 1, parts.size()), parts.size()));
        String place = parts.get(first);
        remarks.add(
            new Remark(
                place,
                Includes.numberIn(place),
                number,
                Words.at(parts, kind).trim(),
                message.replace("ttt_", "").trim()));
      }
    }
  }

  /** Whether the linker found no function of this name. */
  boolean missesFunction(String name) {
    for (String line : Text.split(text, '\n')) {
      int start = line.indexOf("undefined ");
      String rest = start < 0 ? "" : line.substring(start).replace('`', ' ').replace('\'', ' ');
      if (new Code(rest).words.contains(name)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the first error is in the program as it was written. */
  boolean blameTheProgram() {
    Remark error = firstError();
    return error != null && error.file() != Code.NO_FILE;
  }

  /** The lines of the table, from 1, that an error is in or was led to from. */
  List<Integer> linesOfTheTable() {
    List<Integer> lines = new ArrayList<>();
    boolean isOfAnError = false;
    for (Remark remark : firstError() == null ? List.<Remark>of() : remarks) {
      isOfAnError = remark.kind().equals("note") ? isOfAnError : !remark.kind().equals("warning");
      if (remark.place().endsWith(Unit.TABLE) && isOfAnError) {
        lines.add(remark.line());
      }
    }
    return lines;
  }

  CannotCheck firstError(List<SourceFile> files, Headers headers) {
    Remark error = firstError();
    if (error == null) {
      String lacks = absentHeader().isEmpty() ? headers.unlinked() : absentHeader();
      return CompileError.of(files.get(0), 0, linkersWords(), lacks);
    }
    Remark own = error;
    for (int i = remarks.indexOf(error); i < remarks.size() && own.file() < 0; i++) {
      own = remarks.get(i); // An error in a library's template is followed by where it was used.
    }
    for (int i = remarks.indexOf(error); i >= 0 && own.file() < 0; i--) {
      own = remarks.get(i); // GCC says that first.
    }
    boolean isPlaced = own.file() >= 0 && own.file() < files.size();
    return CompileError.of(
        files.get(isPlaced ? own.file() : 0),
        isPlaced ? own.line() : 0,
        withoutItsOption(error.message()),
        lackBehind(error, headers));
  }

  /** The first header that the program names and the compiler does not have, or nothing. */
  String absentHeader() {
    int start = text.indexOf(Headers.ABSENT);
    String rest = start < 0 ? "" : text.substring(start + Headers.ABSENT.length());
    return Text.split(Text.split(rest, '\n').get(0), ' ').get(0);
  }

  /** Takes the sentence for each function's last line, by its file and line. */
  List<Trouble> warnings(List<SourceFile> files, Map<String, String> missingReturns) {
    List<Trouble> warnings = new ArrayList<>();
    for (Remark remark : remarks) {
      String option = remark.message().substring(remark.message().lastIndexOf('[') + 1);
      String message =
          option.equals("-Wattribute-warning]")
              ? missingReturns.get(remark.file() + ":" + remark.line())
              : Words.isOneOf(option, TELLING) && !remark.message().contains("&&")
                  ? withoutItsOption(remark.message())
                  : null;
      if (message != null && remark.file() >= 0 && remark.file() < files.size()) {
        Trouble warning = new Trouble(message, files.get(remark.file()).path(), remark.line(), "");
        if (!warnings.contains(warning)) {
          warnings.add(warning);
        }
      }
    }
    return warnings;
  }

  private @Nullable Remark firstError() {
    for (Remark remark : remarks) {
      if (remark.isError()) {
        return remark;
      }
    }
    return null;
  }

  /** A name that is not declared may be one that a missing header, or our stand-in, leaves out. */
  private String lackBehind(Remark error, Headers headers) {
    String message = error.message();
    boolean isUndeclared =
        message.contains("declared")
            || message.contains("unknown type")
            || message.contains("not name a type")
            || message.contains("incomplete type");
    char initial = (message + "' ").charAt((message + "'").indexOf('\'') + 1);
    if (!isUndeclared || !absentHeader().isEmpty()) {
      return isUndeclared ? absentHeader() : "";
    }
    return headers.isNamed("windows.h") && initial >= 'A' && initial <= 'Z' ? "windows.h" : "";
  }

  private String linkersWords() {
    for (String line : Text.split(text, '\n')) {
      int start = Text.lowerCase(line).indexOf("undefined ");
      if (start >= 0) {
        return line.substring(start).trim();
      }
    }
    return Text.split(text.trim(), '\n').get(0);
  }

  private static String withoutItsOption(String message) {
    int option = message.lastIndexOf(" [-");
    return option < 0 ? message : message.substring(0, option);
  }
}
