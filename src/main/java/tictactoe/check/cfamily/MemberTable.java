package tictactoe.check.cfamily;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tictactoe.check.cfamily.Declarations.Function;
import tictactoe.check.cfamily.Declarations.Variable;
import tictactoe.check.cfamily.Type.Kind;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.Value;

/**
 * Writes {@code ttt_member()}, which members.h describes. Each member is one line, so that a line
 * that does not compile can be left out.
 */
final class MemberTable {
  /** A function with one of these does more than fill a board. */
  private static final String DECISIONS = "if while switch goto ? cin scanf";

  private final Declarations program;
  private final boolean isCpp;
  private final List<String> globals = new ArrayList<>();
  private final List<String> cases = new ArrayList<>();
  private final Map<Integer, Variable> listedVariables = new LinkedHashMap<>();

  /** For each class, the expression for its one object. */
  private final Map<String, String> objects = new HashMap<>();

  /** Takes how many of the files are the learner's. The rest are the course's. */
  MemberTable(Declarations program, int ownFiles, boolean isCpp) {
    this.program = program;
    this.isCpp = isCpp;
    if (isCpp) {
      globals.addAll(program.usings);
    }
    program.enums.forEach(this::addEnum);
    for (String name : program.classes.keySet()) {
      objectOf(name);
    }
    List<Function> callable = new ArrayList<>();
    for (Function function : program.functions) {
      boolean isOrdinary =
          !function.isMain()
              && !function.isConstructor()
              && !function.isTemplate()
              && Words.isName(function.name());
      if (isOrdinary && (function.owner().isEmpty() || objects.containsKey(function.owner()))) {
        callable.add(function);
        addIfItFillsABoard(function);
      }
    }
    for (Variable variable : program.variables) {
      addVariable(variable);
    }
    for (Function function : callable) {
      if (program.code.places.get(function.start()).file() < ownFiles) {
        addFunction(function);
      }
    }
  }

  static Value describe(String name, Type type) {
    return Value.object("name", Value.of(name)).with("type", Value.of(type.listed()));
  }

  /** Whether the table does without this line of it. */
  static boolean canDrop(String line) {
    return line.startsWith("case ") || line.startsWith("using ") || line.startsWith("static ");
  }

  List<String> lines() {
    List<String> lines = new ArrayList<>(globals);
    lines.add("const int ttt_member_count = " + cases.size() + ";");
    lines.add("const char *ttt_member(int ttt_index, int ttt_action) { switch (ttt_index) {");
    lines.addAll(cases);
    lines.add("} return 0; }");
    lines.add("void ttt_run_main(void) { TTT_TRY(" + callOfMain() + ") }");
    return lines;
  }

  /** By their indexes in the table. */
  Map<Integer, Variable> listedVariables() {
    return listedVariables;
  }

  /** The expression for a function or a variable. */
  String member(String owner, String name) {
    return owner.equals(Declarations.GLOBAL) ? name : objectOf(owner) + "." + name;
  }

  /** Prefers the program's own object, a global or a field, since its functions refer to that. */
  String objectOf(String name) {
    String known = objects.get(name);
    if (known != null) {
      return known;
    }
    String pointer = "ttt_object_" + name;
    objects.put(name, "(*" + pointer + ")");
    String type = program.classes.get(name);
    globals.add("static " + type + " *" + pointer + ";");
    for (Variable variable : program.variables) {
      if (Type.of(variable.declared(), program).equals(new Type(Kind.CLASS, name, 0))
          && !variable.declared().isConstant()
          && !variable.declared().before().contains("&")) {
        String object = member(variable.owner(), variable.declared().name());
        objects.put(name, object);
        return object;
      }
    }
    add('s', "", "", pointer + " = (" + type + " *) calloc(1, sizeof *" + pointer + ");");
    if (isCpp) {
      String arguments = guessedArguments(name);
      add('s', "", "", "ttt_construct(" + pointer + ", 0" + arguments + ");");
    }
    return "(*" + pointer + ")";
  }

  private String callOfMain() {
    for (Function function : program.functions) {
      if (function.isMain()) {
        List<String> arguments = List.of("1", "TTT_WORDS(ttt_words)", "TTT_WORDS(ttt_words + 1)");
        int count = Math.min(function.parameters().size(), arguments.size());
        return "static char ttt_name[] = \"game\"; char *ttt_words[] = {ttt_name, 0};"
            + (" main(" + String.join(", ", arguments.subList(0, count)) + ");");
      }
    }
    return "";
  }

  /** For the simplest constructor: a number is mostly the size, and a text the next mark. */
  private String guessedArguments(String name) {
    List<Declared> simplest = null;
    for (Function function : program.functions) {
      if (function.isConstructor()
          && function.owner().equals(name)
          && (simplest == null || function.parameters().size() < simplest.size())) {
        simplest = function.parameters();
      }
    }
    StringBuilder arguments = new StringBuilder();
    int marks = 0;
    for (Declared parameter : simplest == null ? List.<Declared>of() : simplest) {
      Type type = Type.of(parameter, program);
      arguments.append(", ");
      if (type.kind() == Kind.CLASS) {
        arguments.append(type.dimensions() == 0 ? "" : "&").append(objectOf(type.name()));
      } else if (type.name().equals("text")) {
        String quote = parameter.before().contains("char") && type.dimensions() == 0 ? "'" : "\"";
        arguments.append(quote + "XO".charAt(marks++ % 2) + quote);
      } else {
        arguments.append(type.name().equals("boolean") ? "false" : "3");
      }
    }
    return arguments.toString();
  }

  private void add(char kind, String name, String json, String code) {
    String description = Words.quoted(kind + name + '\0' + json);
    cases.add(
        ("case " + cases.size() + ": if (ttt_action == TTT_DESCRIBE) return " + description + ";")
            + (" { TTT_TRY(" + code + ") } break;"));
  }

  private void addEnum(String name, List<String> constants) {
    if (name.equals("enum") || name.equals("bool")) {
      return;
    }
    StringBuilder code = new StringBuilder("ttt_put(\"[\");");
    for (String constant : constants) {
      String value = isCpp ? name + "::" + constant : constant;
      code.append(
          "ttt_enumerator(" + Words.quoted(name + "." + constant) + ", (long) " + value + ");");
    }
    add('e', name, "", code + "ttt_put(\"]\");");
  }

  /** Calls it as {@code main} would have, to learn the program's starting board. */
  private void addIfItFillsABoard(Function function) {
    List<String> body = function.body();
    List<Declared> parameters = function.parameters();
    boolean fills = Words.hasRun(body, "] =") || body.contains("memset");
    if (parameters.size() > 1 || !fills || Words.hasAny(body, DECISIONS)) {
      return;
    }
    int dimensions = parameters.isEmpty() ? 0 : Type.of(parameters.get(0), program).dimensions();
    CallCode call = new CallCode(function, program, this);
    boolean fillsAll = Words.hasAny(body, "for memset") || Words.count(body, "=") >= 9;
    if (fillsAll && call.isPossible() && (call.parameters().isEmpty() || dimensions > 0)) {
      String zeros = dimensions == 1 ? "[[0,0,0,0,0,0,0,0,0]]" : "[[[0,0,0],[0,0,0],[0,0,0]]]";
      add('s', "", call.parameters().isEmpty() ? "" : zeros, call.codeToFill());
    }
  }

  private void addVariable(Variable variable) {
    Declared declared = variable.declared();
    Type type = Type.of(declared, program);
    String name = Declarations.listedName(variable.owner(), declared.name());
    String place = member(variable.owner(), declared.name());
    if (type.isListed() && !declared.isConstant() && !declared.before().contains("&")) {
      listedVariables.put(cases.size(), variable);
      String code =
          ("TTT_REMEMBER(" + place + ") if (ttt_is_storing()) ")
              + CallCode.eachCell("TTT_CELL", place, type)
              + " else "
              + CallCode.eachCell("TTT_SHOW", place, type);
      add('v', name, Json.write(describe(name, type)), code);
    } else if (type.isListed() && type.dimensions() == 0) {
      // A constant that is only declared in its class has no address.
      String copy = "{ auto ttt_copy = " + place + "; ";
      boolean isMember = !variable.owner().isEmpty();
      String show = CallCode.eachCell("TTT_SHOW", isMember ? "ttt_copy" : place, type);
      add('c', name, "", isMember ? copy + show + " }" : show);
    }
  }

  private void addFunction(Function function) {
    CallCode call = new CallCode(function, program, this);
    if (call.isPossible()) {
      Value signature =
          Value.object("name", Value.of(function.fullName()))
              .with("parameters", new Value.Items(call.parameters()));
      add('f', function.fullName(), Json.write(signature), call.code());
    }
  }
}
