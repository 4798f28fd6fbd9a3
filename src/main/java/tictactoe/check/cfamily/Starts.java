package tictactoe.check.cfamily;

import java.util.ArrayList;
import java.util.List;
import tictactoe.check.cfamily.Declarations.Function;
import tictactoe.check.driver.Value;

/** Finds the starting boards that are local to a function, as in {@code char board[9] = "123…"}. */
final class Starts {
  private static final int SIDE = 3;
  private static final int CELLS = 9;

  private final Declarations program;
  private final Literals literals;

  private Starts(Declarations program, Literals literals) {
    this.program = program;
    this.literals = literals;
  }

  static List<Value> of(Declarations program, Literals literals) {
    Starts reader = new Starts(program, literals);
    List<Value> starts = new ArrayList<>();
    for (Function function : program.functions) {
      List<String> body = function.body();
      for (int i = 0; i < body.size(); i++) {
        if (i == 0 || Words.isOneOf(body.get(i - 1), "; { }")) {
          Value board = reader.boardIn(Words.before(body.subList(i, body.size()), ";"));
          if (isABoard(board) && !starts.contains(board)) {
            starts.add(board);
          }
        }
      }
    }
    return starts;
  }

  private static boolean isABoard(Value list) {
    List<Value> items = list.asList();
    int cells = list.flatten().size();
    boolean isFlat = cells == items.size() && (cells == CELLS || cells == CELLS + 1);
    return isFlat || (items.size() == SIDE && cells == CELLS);
  }

  private Value boardIn(List<String> statement) {
    for (List<String> part : Words.splitAtCommas(statement)) {
      List<String> head = Words.before(part, "= { (");
      List<String> value = Words.without(part.subList(head.size(), part.size()), "=");
      Declared declared = Declared.of(head);
      boolean isDeclared =
          !declared.before().isEmpty() && !Words.hasAny(statement, "const constexpr return");
      boolean isFirst =
          statement.size() >= part.size() && statement.subList(0, part.size()).equals(part);
      List<String> type = isFirst ? declared.before() : Words.before(statement, "[ = , ;");
      Type whole = Type.of(new Declared(type, declared.name(), declared.after()), program);
      if ((isDeclared || !isFirst) && whole.isListed() && whole.dimensions() > 0) {
        Value board = shaped(read(value), sizesOf(declared), whole);
        if (isABoard(board)) {
          return board;
        }
      }
    }
    return Value.NOTHING;
  }

  /** Braces, a vector's count and item, or a literal. Nothing where a part is not known. */
  private Value read(List<String> words) {
    int open = Words.before(words, "{ (").size();
    if (open == words.size()) {
      Value literal = literals.of(words);
      return literal == null ? Value.NOTHING : literal;
    }
    List<Value> items = new ArrayList<>();
    for (List<String> part : Words.splitAtCommas(Words.inside(words, open))) {
      items.add(read(part));
    }
    if (items.contains(Value.NOTHING)) {
      return Value.NOTHING;
    } else if (words.get(open).equals("(")) {
      int count = items.size() == 2 ? items.get(0).asInt() : 0;
      return count == 0 || count > CELLS + 1
          ? Value.NOTHING
          : filled(List.of(), count, items.get(1));
    }
    return new Value.Items(items);
  }

  /** The number in each pair of brackets, or 0 where it is not known. */
  private List<Integer> sizesOf(Declared declared) {
    List<Integer> sizes = new ArrayList<>();
    for (int i = 0; i < declared.after().size(); i++) {
      if (declared.after().get(i).equals("[")) {
        sizes.add(read(Words.inside(declared.after(), i)).asInt());
      }
    }
    return sizes;
  }

  /** Splits strings into cells, and fills an array's rest with zeros, as C does. */
  private static Value shaped(Value value, List<Integer> sizes, Type type) {
    if (value.isNothing()) {
      return value;
    }
    List<Value> cells = new ArrayList<>();
    for (Value item : value.flatten()) {
      String text = item.asText();
      for (int i = 0; i < text.length(); i++) {
        cells.add(Value.of(text.substring(i, i + 1)));
      }
      if (text.isEmpty()) {
        cells.add(type.name().equals("text") && item.equals(Value.of(0)) ? Value.of("") : item);
      }
    }
    int size = sizes.isEmpty() ? 0 : sizes.size() == 1 ? sizes.get(0) : sizes.get(0) * sizes.get(1);
    boolean isPartlyGiven = cells.size() <= 1 && size <= CELLS + 1;
    Value zero = type.name().equals("text") ? Value.of("") : Value.of(0);
    List<Value> all = filled(cells, isPartlyGiven ? size : 0, zero).asList();
    if (type.dimensions() == 1 || all.size() != CELLS) {
      return type.dimensions() == 1 ? new Value.Items(all) : Value.NOTHING;
    }
    return Value.listOf(
        List.of(0, 1, 2),
        row -> new Value.Items(new ArrayList<>(all.subList(SIDE * row, SIDE * row + SIDE))));
  }

  private static Value filled(List<Value> start, int size, Value rest) {
    List<Value> items = new ArrayList<>(start);
    while (items.size() < size) {
      items.add(rest);
    }
    return new Value.Items(items);
  }
}
