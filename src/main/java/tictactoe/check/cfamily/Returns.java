package tictactoe.check.cfamily;

import java.util.List;
import tictactoe.check.cfamily.Declarations.Function;

/**
 * A function that reaches its end without a return gives whatever its compiler likes, or crashes.
 * So each gets a last return, and one whose answer matters tells the driver first.
 */
final class Returns {
  private Returns() {}

  /** The code to put before a function's closing brace. */
  static String atTheEndOf(Function function, Declarations program, String path, boolean isCpp) {
    List<String> result = function.signature().before();
    Type type = Type.of(function.signature(), program);
    if (function.isMain()) {
      return result.contains("void") ? "" : "return 0;";
    }
    boolean canBeZero =
        isCpp
            ? (type.kind() == Type.Kind.PLAIN
                    || result.contains("*")
                    || Words.hasAny(result, "float double"))
                && !Words.hasAny(result, "& auto constexpr")
            : type.kind() != Type.Kind.VOID || result.contains("*");
    if (!canBeZero || function.isConstructor() || function.name().equals("~")) {
      return "";
    }
    String plainType = result.isEmpty() ? "int" : function.signature().plainType();
    String lastReturn = isCpp ? "return {};" : "return (" + plainType + "){0};";
    if (type.isAnEnum()) {
      // Its first constant often means a win, which luck would hardly give.
      lastReturn = "return (" + plainType + ") 99;";
    }
    if (!returnsAValue(function) || !isAnswerUsed(function, program)) {
      return lastReturn;
    }
    int line = program.code.places.get(function.end()).line();
    return "ttt_missing_return("
        + (Words.quoted(describe(function)) + ", " + Words.quoted(path) + ", " + line + "); ")
        + lastReturn;
  }

  static String describe(Function function) {
    return function.name() + "() can reach its end without a return";
  }

  static boolean returnsAValue(Function function) {
    List<String> body = function.body();
    for (int i = 0; i < body.size(); i++) {
      if (body.get(i).equals("return") && !Words.at(body, i + 1).equals(";")) {
        return true;
      }
    }
    return false;
  }

  /** Whether a call of it is more than a statement, or there is no call but the checker's. */
  private static boolean isAnswerUsed(Function function, Declarations program) {
    boolean isCalled = false;
    for (Function caller : program.functions) {
      List<String> body = caller.body();
      for (int i = 0; i < body.size(); i++) {
        if (body.get(i).equals(function.name()) && Words.at(body, i + 1).equals("(")) {
          isCalled = true;
          if (!isAStatement(body, i)) {
            return true;
          }
        }
      }
    }
    return !isCalled;
  }

  private static boolean isAStatement(List<String> body, int name) {
    int before = name - 1;
    while (Words.isOneOf(Words.at(body, before), ". -> ::")) {
      before -= 2;
    }
    return (before < 0 || Words.isOneOf(body.get(before), "; { } ) : else do"))
        && Words.at(body, Words.closing(body, name + 1) + 1).equals(";");
  }
}
