package tictactoe.check.cfamily;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a program declares. This reads only the outline of the language, and may take a thing for
 * what it is not: the compiler later drops each call that makes no sense.
 */
final class Declarations {
  /** In place of an owner, for what is in no class. */
  static final String GLOBAL = "";

  /**
   * A function, or with no body a prototype.
   *
   * @param signature its name and its result's type
   * @param start the index of its first word
   * @param end the index of its last
   */
  record Function(
      String owner,
      Declared signature,
      List<Declared> parameters,
      List<String> body,
      boolean isTemplate,
      int start,
      int end) {
    String name() {
      return signature.name();
    }

    boolean isMain() {
      return owner.equals(GLOBAL) && name().equals("main");
    }

    boolean isConstructor() {
      return name().equals(owner);
    }

    /** Its name in a listing. */
    String fullName() {
      return isMain() ? "" : listedName(owner, isConstructor() ? "new" : name());
    }
  }

  /**
   * A global or a field.
   *
   * @param value the words after its equals sign
   */
  record Variable(String owner, Declared declared, List<String> value) {}

  final Code code;
  final List<Function> functions = new ArrayList<>();
  final List<Function> prototypes = new ArrayList<>();
  final List<Variable> variables = new ArrayList<>();
  final Map<String, List<String>> enums = new LinkedHashMap<>();
  final Map<String, Declared> aliases = new HashMap<>();

  /** Each class or struct, with its type as C spells it: {@code struct Game} or {@code Game}. */
  final Map<String, String> classes = new LinkedHashMap<>();

  /** The C++ that makes the names in namespaces and classes visible outside them. */
  final Set<String> usings = new LinkedHashSet<>();

  /** The variables and enumerators that are in no class or namespace. */
  final Set<String> globalNames = new HashSet<>();

  private final List<String> words;
  private String namespace = "";

  Declarations(Code code) {
    this.code = code;
    this.words = code.words;
    readScope(0, words.size(), GLOBAL);
  }

  static String listedName(String owner, String name) {
    return owner.equals(GLOBAL) ? name : owner + "." + name;
  }

  /** The most indexes that follow a name in any function: two for {@code board[i][j]}. */
  int indexes(String name) {
    int most = 0;
    for (Function function : functions) {
      List<String> body = function.body();
      for (int i = 0; i < body.size(); i++) {
        most = body.get(i).equals(name) ? Math.max(most, indexesFrom(body, i + 1)) : most;
      }
    }
    return most;
  }

  private static int indexesFrom(List<String> words, int start) {
    boolean isAnIndex = Words.at(words, start).equals("[");
    return isAnIndex ? 1 + indexesFrom(words, Words.closing(words, start) + 1) : 0;
  }

  private void readScope(int from, int to, String owner) {
    int start = from;
    for (int i = from; i < to; i++) {
      String word = words.get(i);
      if (word.equals(";")) {
        readStatement(start, i, owner);
        start = i + 1;
      } else if (word.equals(":") && Words.isOneOf(code.word(i - 1), "public private protected")) {
        start = i + 1;
      } else if (word.equals("(") || word.equals("[")) {
        i = Words.closing(words, i);
      } else if (word.equals("{")) {
        int last = readBlock(start, i, owner);
        start = last < 0 ? start : last + 1;
        i = last < 0 ? Words.closing(words, i) : last;
      }
    }
  }

  /** The index of the last word that belongs to it, or -1 if the braces only hold a value. */
  private int readBlock(int start, int open, String owner) {
    boolean isTemplate = code.word(start).equals("template");
    int first = isTemplate ? Math.min(Words.closing(words, start + 1) + 1, open) : start;
    List<String> head = words.subList(first, open);
    List<String> type = Words.before(head, "(");
    int close = Words.closing(words, open);
    if (head.contains("namespace") || (head.size() == 2 && head.get(0).equals("extern"))) {
      readNamespace(head, open, close);
    } else if (type.contains("=") && !type.contains("operator")) {
      return -1;
    } else if (head.contains("(")) {
      boolean initialisesAField =
          Words.hasRun(head, ") :") && !Words.isOneOf(code.word(open - 1), ") }");
      if (initialisesAField) {
        return -1;
      }
      functions.add(readFunction(head, owner, Words.inside(words, open), isTemplate, start, close));
    } else if (Words.hasAny(head, "enum struct class union")) {
      List<String> tail = Words.before(words.subList(close + 1, words.size()), ";");
      if (!isTemplate) {
        readType(head, open, tail, owner);
      }
      return close + tail.size() + 1;
    } else if (!head.isEmpty()) {
      return -1;
    }
    return close;
  }

  private void readNamespace(List<String> head, int open, int close) {
    String outer = namespace;
    if (head.contains("namespace")) {
      String name = String.join("", Words.without(head, "inline namespace"));
      namespace = outer + "::" + name;
      if (!name.isEmpty()) {
        usings.add("using namespace " + namespace + ";");
      }
    }
    readScope(open + 1, close, GLOBAL);
    namespace = outer;
  }

  private Function readFunction(
      List<String> head, String scope, List<String> body, boolean isTemplate, int start, int end) {
    int open = head.indexOf("(");
    boolean isQualified = Words.at(head, open - 2).equals("::");
    String qualifier = Words.at(head, open - 3);
    boolean isOfANamespace = usings.contains("using namespace ::" + qualifier + ";");
    String owner = isQualified && !isOfANamespace ? qualifier : scope;
    List<String> result = head.subList(0, Math.max(0, open - (isQualified ? 3 : 1)));
    List<Declared> parameters = new ArrayList<>();
    for (List<String> each : Words.splitAtCommas(Words.inside(head, open))) {
      if (!each.contains("=") && !each.equals(List.of("void"))) {
        parameters.add(Declared.of(each));
      }
    }
    boolean isOdd = Words.hasAny(Words.before(head, "("), "operator ~");
    Declared signature = new Declared(result, isOdd ? "~" : Words.at(head, open - 1), List.of());
    return new Function(owner, signature, parameters, body, isTemplate, start, end);
  }

  /** Reads {@code typedef struct Tag { body } tail;} and its shorter forms. */
  private void readType(List<String> head, int open, List<String> tail, String owner) {
    List<String> named = Words.before(head, ": final");
    String tag = named.get(named.size() - 1);
    boolean isAlias = head.contains("typedef") && Words.isName(Words.at(tail, 0));
    boolean hasTag = !Words.isOneOf(tag, "struct enum class union");
    String name = isAlias ? tail.get(0) : tag;
    if (head.contains("enum")) {
      readEnum(
          name, Words.inside(words, open), owner.isEmpty() && !Words.hasAny(head, "class struct"));
    } else if (isAlias || hasTag) {
      classes.put(name, isAlias || head.contains("class") ? name : "struct " + name);
      readScope(open + 1, Words.closing(words, open), name);
    }
    if (!owner.equals(GLOBAL) && (isAlias || hasTag)) {
      usings.add("using " + name + " = " + owner + "::" + name + ";");
    }
    if (!isAlias) {
      List<String> declaration = new ArrayList<>(List.of(name));
      declaration.addAll(tail);
      readVariables(declaration, owner);
    } else if (hasTag && !tag.equals(name)) {
      aliases.put(tag, new Declared(List.of(name), tag, List.of()));
    }
  }

  private void readEnum(String name, List<String> body, boolean isGlobal) {
    List<String> constants = enums.getOrDefault(name, new ArrayList<>());
    for (List<String> each : Words.splitAtCommas(body)) {
      constants.add(each.get(0));
      if (isGlobal && namespace.isEmpty()) {
        globalNames.add(each.get(0));
      }
    }
    enums.put(name, constants);
  }

  private void readStatement(int start, int end, String owner) {
    List<String> statement = words.subList(start, end);
    List<String> head = Words.before(statement, "= {");
    List<String> type = Words.before(head, "( [");
    if (head.isEmpty() || Words.isOneOf(head.get(0), "template friend static_assert")) {
      return;
    } else if (head.get(0).equals("typedef")) {
      Declared alias = Declared.of(statement.subList(1, statement.size()));
      aliases.put(alias.name(), alias);
    } else if (head.get(0).equals("using")) {
      if (head.size() == 2) {
        aliases.put(head.get(1), new Declared(statement, "", List.of()));
      }
    } else if (!Words.at(head, type.size()).equals("(")) {
      readVariables(statement, owner);
    } else if (holdsValues(Words.inside(head, type.size()))) {
      readVariables(type, owner); // as in vector<char> board(9, ' ')
    } else {
      prototypes.add(readFunction(head, owner, List.of(), false, start, end));
    }
  }

  private boolean holdsValues(List<String> inBrackets) {
    String first = Words.at(inBrackets, 0);
    return globalNames.contains(first)
        || (!first.isEmpty() && !Words.isName(first) && !Words.isOneOf(first, "* & :: ."));
  }

  private void readVariables(List<String> declaration, String owner) {
    List<String> sharedType = null;
    for (List<String> part : Words.splitAtCommas(declaration)) {
      List<String> whole = new ArrayList<>(sharedType == null ? List.of() : sharedType);
      whole.addAll(part);
      Declared declared = Declared.of(whole);
      List<String> type = declared.before();
      sharedType = sharedType == null ? Words.before(type, "*") : sharedType;
      boolean isOnlyNamed =
          Words.without(type, "struct class enum union").isEmpty()
              || type.contains("extern")
              || type.get(type.size() - 1).equals("::");
      if (!isOnlyNamed) {
        int equals = part.indexOf("=");
        List<String> value = equals < 0 ? List.of() : part.subList(equals + 1, part.size());
        variables.add(new Variable(owner, declared, value));
        if (owner.equals(GLOBAL) && namespace.isEmpty()) {
          globalNames.add(declared.name());
        }
      }
    }
  }
}
