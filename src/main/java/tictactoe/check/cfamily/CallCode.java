package tictactoe.check.cfamily;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tictactoe.check.cfamily.Declarations.Function;
import tictactoe.check.cfamily.Declarations.Variable;
import tictactoe.check.cfamily.Type.Kind;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.Value;
import tictactoe.internal.Text;

/** The code that stores a request's values in variables, calls a function and spells its result. */
final class CallCode {
  private static final String MARK_WORDS = "player mark symbol turn";

  private final MemberTable table;
  private final Function function;
  private final Declarations program;
  private final List<Value> listed = new ArrayList<>();
  private final StringBuilder storing = new StringBuilder();
  private final StringBuilder spellingBoards = new StringBuilder();
  private final List<String> arguments = new ArrayList<>();
  private final List<String> outputs = new ArrayList<>();

  CallCode(Function function, Declarations program, MemberTable table) {
    this.table = table;
    this.function = function;
    this.program = program;
    for (Declared parameter : function.parameters()) {
      Type type = Type.of(parameter, program);
      if (type.kind() == Kind.CLASS && type.dimensions() <= 1 && parameter.after().isEmpty()) {
        if (!Words.hasAny(parameter.before(), "vector array")) {
          arguments.add((type.dimensions() == 0 ? "" : "&") + table.objectOf(type.name()));
        }
      } else if (isOutput(parameter, type)) {
        addOutput(parameter, type);
      } else if (isAMarksAddress(parameter, type)) {
        arguments.add("&" + store(parameter.pointedAt(), type.withDimensions(0)));
      } else if (type.isListed()) {
        arguments.add(store(parameter, type));
      }
    }
  }

  /** A loop that applies one of the macros in members.h to each cell of a variable. */
  static String eachCell(String macro, String variable, Type type) {
    StringBuilder loops = new StringBuilder();
    StringBuilder cell = new StringBuilder(variable);
    for (int depth = 0; depth < type.dimensions(); depth++) {
      loops.append("TTT_EACH(ttt_i" + depth + ", " + cell + ") ");
      cell.append("[ttt_i" + depth + "]");
    }
    return loops + macro + "(" + cell + ", \"" + type.name() + "\");";
  }

  /** Whether there is a value for each parameter, and a way to spell the result. */
  boolean isPossible() {
    return arguments.size() == function.parameters().size() && spelling() != null;
  }

  List<Value> parameters() {
    return listed;
  }

  String code() {
    String boards = "ttt_begin_boards(); " + spellingBoards + " ttt_end_boards";
    String keep = returnsNothing() ? "" : "TTT_AUTO ttt_result = ";
    String value = spellingWithOutputs();
    return (storing + " ttt_begin_call(); " + boards + "(1); ")
        + (keep + call() + (value.isEmpty() ? "" : put("\"value\":") + value))
        + (boards + "(0);");
  }

  /** For a function that fills a board: it spells that board, and nothing else. */
  String codeToFill() {
    return storing + " ttt_begin_call(); " + call() + spellingBoards;
  }

  private String call() {
    return table.member(function.owner(), function.name())
        + "("
        + String.join(", ", arguments)
        + ");";
  }

  /** As in {@code const string *player}. */
  private boolean isAMarksAddress(Declared parameter, Type type) {
    boolean namesAMark = false;
    for (String word : Words.of(MARK_WORDS)) {
      namesAMark |= Text.lowerCase(parameter.name()).endsWith(word);
    }
    return namesAMark
        && type.isListed()
        && type.dimensions() == 1
        && parameter.before().contains("*")
        && program.indexes(parameter.name()) == 0;
  }

  /** Gives the expression to pass. A mark is in an array of two, so that it is a string as well. */
  private String store(Declared parameter, Type type) {
    String variable = "ttt_argument" + arguments.size();
    String declaration = parameter.asVariable(type.dimensions() == 0 ? variable + "[2]" : variable);
    for (Declared other : function.parameters()) { // as in (int n, char board[n][n])
      declaration = declaration.replace("[ " + other.name() + " ]", "[3]");
    }
    listed.add(MemberTable.describe(parameter.name(), type));
    storing.append("static " + declaration + ";");
    if (type.dimensions() == 0) {
      storing.append(eachCell("TTT_CELL", variable + "[0]", type));
      return variable + "[0]";
    }
    String argument = orTheVariable(parameter, type, variable);
    storing.append(eachCell("TTT_CELL", variable, type));
    spellingBoards.append(eachCell("TTT_SHOW", variable, type));
    return argument;
  }

  /** A board that is both an argument and a variable is one object. */
  private String orTheVariable(Declared parameter, Type type, String argument) {
    String choice = argument;
    for (Map.Entry<Integer, Variable> entry : table.listedVariables().entrySet()) {
      Declared variable = entry.getValue().declared();
      boolean isTheArray =
          isARawArray(parameter, type) && Words.count(variable.after(), "[") == type.dimensions();
      boolean isTheContainer =
          parameter.before().contains("&") && parameter.plainType().equals(variable.plainType());
      if (Type.of(variable, program).equals(type) && (isTheArray || isTheContainer)) {
        String isSame = argument + "_is_" + entry.getKey();
        String place = table.member(entry.getValue().owner(), variable.name());
        storing.append("int " + isSame + " = ttt_next_is_also(" + entry.getKey() + ");");
        String cast = isTheArray ? "(__typeof__(" + argument + ")) " : "";
        choice = "(" + isSame + " ? " + cast + place + " : " + choice + ")";
      }
    }
    return choice;
  }

  private static boolean isARawArray(Declared parameter, Type type) {
    boolean isAPointer = type.dimensions() == 1 && parameter.before().contains("*");
    return !Words.hasAny(parameter.before(), "& vector array")
        && (isAPointer || Words.count(parameter.after(), "[") == type.dimensions());
  }

  /**
   * Whether a move comes back through it: {@code int *row}, {@code int &row} or {@code int at[2]}.
   */
  private boolean isOutput(Declared parameter, Type type) {
    String name = parameter.name();
    return type.equals(Type.NUMBER)
        ? parameter.before().contains("&") && Words.hasRun(function.body(), name + " =")
        : type.equals(Type.NUMBER.withDimensions(1))
            && (Words.hasRun(function.body(), "* " + name + " =") || isPair(parameter));
  }

  private boolean isPair(Declared parameter) {
    return Words.hasRun(function.body(), parameter.name() + " [ 1 ] =")
        && !Words.hasRun(function.body(), parameter.name() + " [ 2 ]");
  }

  private void addOutput(Declared parameter, Type type) {
    String variable = "ttt_output" + arguments.size();
    storing.append("int " + variable + "[9] = {-1, -1};");
    arguments.add(type.dimensions() == 0 ? variable + "[0]" : variable);
    outputs.add(number(variable + "[0]"));
    if (isPair(parameter)) {
      outputs.add(number(variable + "[1]"));
    }
  }

  /** The result, or a list of it and the outputs. */
  private String spellingWithOutputs() {
    String result = Objects.requireNonNull(spelling());
    return outputs.isEmpty() ? result : put("[") + result + String.join("", outputs) + put("]");
  }

  private boolean returnsNothing() {
    return !Returns.returnsAValue(function)
        || Type.of(function.signature(), program).kind() == Kind.VOID;
  }

  /** The code that spells the result, or null if there can be none. */
  private @Nullable String spelling() {
    Type result = Type.of(function.signature(), program);
    List<String> words = function.signature().before();
    if (returnsNothing()) {
      return "";
    } else if (words.contains("*")) {
      return result.listed().equals("text[]")
          ? eachCell("TTT_SHOW", "ttt_result", result.withDimensions(0))
          : result.listed().equals("number[]") ? pair("ttt_result[0]", "ttt_result[1]") : null;
    } else if (result.kind() == Kind.PLAIN) {
      return eachCell("TTT_SHOW", "ttt_result", result);
    } else if (result.dimensions() > 0) {
      return null;
    } else if (result.kind() == Kind.PAIR) {
      return pair("std::get<0>(ttt_result)", "std::get<1>(ttt_result)");
    } else if (result.kind() == Kind.CLASS) {
      return spellingFields(result.name());
    }
    return words.isEmpty() || Words.hasAny(words, "auto float double")
        ? number("ttt_result")
        : null;
  }

  private String spellingFields(String owner) {
    StringBuilder fields = new StringBuilder(put("{"));
    for (Variable field : program.variables) {
      Type type = Type.of(field.declared(), program);
      if (field.owner().equals(owner) && type.isListed() && type.dimensions() == 0) {
        String name = field.declared().name();
        fields.append(put(Json.write(Value.of(name)) + ":"));
        fields.append(eachCell("TTT_SHOW", "ttt_result." + name, type));
      }
    }
    return fields + put("}");
  }

  private static String pair(String first, String second) {
    return put("[") + number(first) + number(second) + put("]");
  }

  private static String number(String expression) {
    return eachCell("TTT_SHOW", expression, Type.NUMBER);
  }

  private static String put(String json) {
    return "ttt_put(" + Words.quoted(json) + ");";
  }
}
