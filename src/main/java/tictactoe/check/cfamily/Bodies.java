package tictactoe.check.cfamily;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tictactoe.check.cfamily.Declarations.Function;
import tictactoe.check.cfamily.Declarations.Variable;
import tictactoe.check.driver.Listing;
import tictactoe.check.driver.Value;

/** Reads what each function uses, writes, compares and returns, by the words round each value. */
final class Bodies {
  private static final int MAX_SHORT_TEXT = 2;
  private static final int MAX_COMPARED_TEXT = 20;
  private static final String READS =
      "cin scanf scanf_s getchar getc fgetc gets fgets getline getch _getch getche _getche";
  private static final String COMPARING = "strcmp strncmp strcasecmp strchr compare find count";
  private static final String NOT_WRITING =
      "if while for switch printf fprintf puts putchar scanf exit sleep Sleep gotoxy at substr setw"
          + " srand time ignore [";

  private final Declarations program;
  private final Literals literals;
  private final Set<String> uses = new LinkedHashSet<>();
  private final Set<String> mentions = new LinkedHashSet<>();
  private final Set<Value> writes = new LinkedHashSet<>();
  private final Set<Value> compares = new LinkedHashSet<>();
  private final Set<Value> returns = new LinkedHashSet<>();

  private Bodies(Declarations program, Literals literals) {
    this.program = program;
    this.literals = literals;
  }

  /** Overloads share a body, and the globals' first values belong to the top level. */
  static List<Listing.Body> of(Declarations program, Literals literals) {
    Map<String, Bodies> readers = new LinkedHashMap<>();
    Bodies topLevel = new Bodies(program, literals);
    readers.put("", topLevel);
    for (Variable variable : program.variables) {
      List<String> statement = new ArrayList<>(variable.declared().before());
      statement.add("=");
      statement.addAll(variable.value());
      statement.add(";");
      topLevel.read(statement, variable.owner());
    }
    for (Function function : program.functions) {
      readers
          .computeIfAbsent(function.fullName(), name -> new Bodies(program, literals))
          .read(function.body(), function.owner());
    }
    List<Listing.Body> bodies = new ArrayList<>();
    readers.forEach((name, reader) -> bodies.add(reader.body(name)));
    return bodies;
  }

  private Listing.Body body(String name) {
    List<String> names = new ArrayList<>(mentions);
    return new Listing.Body(
        name,
        new ArrayList<>(uses),
        new ArrayList<>(writes),
        new ArrayList<>(compares),
        Words.hasAny(names, "for while goto"),
        Words.hasAny(names, READS),
        new ArrayList<>(returns),
        names);
  }

  private void read(List<String> words, String owner) {
    List<String> openedBy = new ArrayList<>(); // for each open bracket, the name before it
    boolean isReturning = false;
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      isReturning = word.equals("return") || (isReturning && !word.equals(";"));
      if (word.equals("(") || word.equals("[")) {
        String before = Words.at(words, i - 1);
        boolean isACall = Words.isName(before) && !before.equals("return");
        openedBy.add(word.equals("[") ? word : isACall ? before : lastOf(openedBy));
      } else if ((word.equals(")") || word.equals("]")) && !openedBy.isEmpty()) {
        openedBy.remove(openedBy.size() - 1);
      } else if (Words.isName(word)) {
        mentions.add(word);
        noteUse(word, Words.isOneOf(Words.at(words, i - 1), ". -> ::"), owner);
      }
      Value value = literals.at(words, i);
      if (value != null) {
        note(value, words, i, lastOf(openedBy), isReturning);
      }
    }
  }

  private static String lastOf(List<String> names) {
    return Words.at(names, names.size() - 1);
  }

  /** Types are not followed, so a method's name stands for that method in every class. */
  private void noteUse(String name, boolean isQualified, String owner) {
    for (Function function : program.functions) {
      boolean canBeMeant =
          isQualified || function.isConstructor() || function.owner().isEmpty() || !owner.isEmpty();
      if (function.name().equals(name) && canBeMeant && !function.isMain()) {
        uses.add(function.fullName());
      }
    }
  }

  private void note(
      Value value, List<String> words, int index, String callee, boolean isReturning) {
    int first = Literals.isNegated(words, index) ? index - 1 : index;
    int last = index;
    while (Words.at(words, first - 1).equals("::")) {
      first -= 2;
    }
    while (Words.at(words, first - 1).equals("(")
        && Words.at(words, last + 1).equals(")")
        && (!Words.isName(Words.at(words, first - 2)) || words.get(first - 2).equals("return"))) {
      first--;
      last++;
    }
    String before = Words.at(words, first - 1);
    String after = Words.at(words, last + 1);
    boolean standsAlone =
        Words.isOneOf(before, "= return { , ( ? :") && Words.isOneOf(after, "; , ) } :");
    if (Words.isOneOf(before, "== != case")
        || Words.isOneOf(after, "== !=")
        || (standsAlone && Words.isOneOf(callee, COMPARING))) {
      addIfShort(value, MAX_COMPARED_TEXT, compares);
    } else if (standsAlone && !Words.isOneOf(callee, NOT_WRITING)) {
      addIfShort(value, MAX_SHORT_TEXT, writes);
      if (isReturning && callee.isEmpty() && Words.isOneOf(before, "return ? :")) {
        returns.add(value);
      }
    }
  }

  private static void addIfShort(Value value, int maxLength, Set<Value> values) {
    if (value instanceof Value.Symbol
        || (value instanceof Value.Chars text && text.value().length() <= maxLength)
        || (value instanceof Value.Numeric && value.asInt() >= -1 && value.asInt() <= 2)) {
      values.add(value);
    }
  }
}
