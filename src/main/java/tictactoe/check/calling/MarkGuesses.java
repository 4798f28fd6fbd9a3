package tictactoe.check.calling;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import tictactoe.check.convention.CellValues;
import tictactoe.check.convention.StartingBoard;
import tictactoe.check.driver.Listing.Variable;
import tictactoe.check.driver.Value;

/**
 * The marks and blanks that a function might be given. What the rest of its program writes is
 * evidence. What the function itself tests for only orders the guesses, as it may be the fault.
 */
public final class MarkGuesses {
  private static final List<Value> COMMON_BLANKS =
      List.of(
          Value.of(" "),
          Value.of(""),
          Value.NOTHING,
          Value.of(0),
          Value.of("-"),
          Value.of("_"),
          Value.of("."),
          Value.of("*"),
          Value.of(-1));
  private static final List<CellValues> LETTERS = lettersOf("XO", "xo", "X0", "x0", "Xo", "xO");
  private static final List<CellValues> NUMBERS =
      List.of(
          new CellValues(Value.of(1), Value.of(2), Value.of(0)),
          new CellValues(Value.of(1), Value.of(-1), Value.of(0)),
          new CellValues(Value.of(0), Value.of(1), Value.NOTHING));

  /** A program's own texts give a pair for each two of them, so only a few are taken. */
  private static final int MAX_OWN_TEXTS = 4;

  private static final int MAX_MARK_LENGTH = 8;

  private final List<List<Value>> enums;
  private final boolean hasSource;
  private final boolean startsWithZeros;
  private final Set<Value> written = new LinkedHashSet<>();
  private final Set<Value> mentioned = new LinkedHashSet<>();

  public MarkGuesses(Evidence evidence, String function) {
    Source source = evidence.source();
    enums = evidence.listing().enums();
    hasSource = !source.bodies().isEmpty();
    List<StartingBoard> starts = evidence.startingBoards();
    startsWithZeros = !starts.isEmpty() && Value.of(0).equals(starts.get(0).blank());
    List<Value> values = new ArrayList<>(evidence.listing().constants());
    for (Variable variable : evidence.listing().variables()) {
      List<Value> plain = variable.value().flatten();
      values.addAll(plain.size() <= 3 ? plain : List.of());
    }
    values.addAll(source.outside(function).writes());
    for (Value value : values) {
      written.addAll(marksIn(value));
    }
    mentioned.addAll(written);
    mentioned.addAll(source.writes());
    for (Value value : source.compares()) {
      mentioned.addAll(value.asText().length() <= 2 ? marksIn(value) : List.of());
    }
  }

  /** Both marks may be in one text, such as "XO". */
  private static List<Value> marksIn(Value value) {
    String text = value.asText();
    boolean isBoth = text.length() == 2 && value.word().contains("x") && !text.contains(" ");
    return isBoth
        ? List.of(Value.of(text.substring(0, 1)), Value.of(text.substring(1)))
        : List.of(value);
  }

  private static List<CellValues> lettersOf(String... pairs) {
    List<CellValues> letters = new ArrayList<>();
    for (String pair : pairs) {
      List<Value> marks = marksIn(Value.of(pair));
      letters.add(new CellValues(marks.get(0), marks.get(1), Value.of(" ")));
    }
    return letters;
  }

  /** Whether the program writes both, outside the function. A small number shows nothing. */
  public boolean areWritten(CellValues pair) {
    return !(pair.x() instanceof Value.Numeric) && hasBoth(written, pair);
  }

  private static boolean hasBoth(Set<Value> values, CellValues pair) {
    return values.contains(pair.x()) && values.contains(pair.o());
  }

  /**
   * The pairs of marks for cells of a type, each with some blank, the most likely first. With
   * {@code onlyEvident}, a program that writes its letters gets no other texts.
   */
  List<CellValues> pairs(String type, boolean onlyEvident) {
    List<CellValues> letters = new ArrayList<>(LETTERS);
    letters.removeIf(pair -> !areWritten(pair));
    boolean isSettled = onlyEvident && !letters.isEmpty();
    for (CellValues pair : LETTERS) {
      if (!isSettled && hasBoth(mentioned, pair)) {
        letters.add(pair);
      }
    }
    boolean namesX = mentioned.contains(Value.of("X"));
    boolean namesLowerX = mentioned.contains(Value.of("x"));
    if (!isSettled) {
      letters.add(LETTERS.get(namesLowerX && !namesX ? 1 : 0));
      letters.addAll(LETTERS.subList(0, 2));
    }
    Set<CellValues> pairs = new LinkedHashSet<>();
    boolean takesText = type.isEmpty() || type.equals("text");
    boolean lettersComeFirst = !type.isEmpty() || !startsWithZeros || namesX || namesLowerX;
    pairs.addAll(takesText && lettersComeFirst ? letters : List.of());
    if (type.isEmpty() || type.equals("number")) {
      pairs.add(NUMBERS.get(hasBoth(mentioned, NUMBERS.get(1)) ? 1 : 0));
      pairs.addAll(NUMBERS);
      pairs.addAll(takesText || namesX || namesLowerX ? letters : List.of());
    }
    if (takesText) {
      addOwnPairs(ownTexts(isSettled ? written : mentioned), isSettled, pairs);
    }
    for (List<Value> constants : enums) {
      if (!constants.isEmpty()
          && (type.isEmpty() || constants.get(0).bare().startsWith(type + "."))) {
        addEnum(constants, pairs);
      }
    }
    return new ArrayList<>(pairs);
  }

  /** The blanks that could go with a pair of marks in cells of a type, the most likely first. */
  Set<Value> blanks(CellValues pair, String type) {
    Set<Value> blanks = new LinkedHashSet<>();
    if (!(pair.x() instanceof Value.Chars)) {
      blanks.add(pair.x() instanceof Value.Numeric ? Value.of(0) : pair.blank());
    }
    if (pair.x() instanceof Value.Symbol) {
      return blanks;
    }
    for (Value blank : COMMON_BLANKS) {
      if (blank instanceof Value.Chars && mentioned.contains(blank)) {
        blanks.add(blank);
      }
    }
    if (hasSource && type.isEmpty()) {
      blanks.add(Value.NOTHING); // A program that names no blank tests for a falsy one.
    }
    blanks.addAll(COMMON_BLANKS);
    for (Value text : ownTexts(mentioned)) {
      if (text.asText().length() == 1) {
        blanks.add(text);
      }
    }
    if (pair.x() instanceof Value.Chars) {
      blanks.addAll(CellValues.NUMBERED);
    }
    blanks.removeIf(blank -> !suits(pair.withBlank(blank).blankAt(0), type));
    return blanks;
  }

  private static boolean suits(Value blank, String type) {
    return type.isEmpty() || blank instanceof Value.Numeric == type.equals("number");
  }

  /** Pairs such as X with Y, two emoji, or "human" with "computer". */
  private void addOwnPairs(List<Value> texts, boolean hasLetters, Set<CellValues> pairs) {
    if (!hasLetters && written.contains(Value.of("X"))) {
      texts.add(0, Value.of("X"));
    }
    for (int i = 0; i < texts.size(); i++) {
      for (int j = i + 1; j < texts.size(); j++) {
        pairs.add(new CellValues(texts.get(i), texts.get(j), Value.of(" ")));
      }
    }
  }

  /** The short texts that are not among the common marks and blanks. */
  private static List<Value> ownTexts(Set<Value> values) {
    List<Value> texts = new ArrayList<>();
    Set<String> words = new LinkedHashSet<>();
    for (Value value : values) {
      String word = value instanceof Value.Chars ? value.word() : "";
      boolean isOwn = !"xo-_.*|,:".contains(word) && word.length() <= MAX_MARK_LENGTH;
      if (isOwn && texts.size() < MAX_OWN_TEXTS && words.add(word)) {
        texts.add(value);
      }
    }
    return texts;
  }

  /** Two constants are the marks, with null for a blank; of three, any one may be the blank. */
  private static void addEnum(List<Value> constants, Set<CellValues> pairs) {
    List<Value> values = new ArrayList<>(constants);
    if (values.size() == 2) {
      values.add(Value.NOTHING);
    }
    for (int blank = 2; values.size() == 3 && blank >= 0; blank--) {
      List<Value> sides = new ArrayList<>(values);
      sides.remove(blank);
      boolean oIsFirst =
          NameHint.CROSS.isIn(sides.get(1).bare()) && !NameHint.CROSS.isIn(sides.get(0).bare());
      // Only the constant's own name counts, and not its type's.
      boolean hasABlank =
          NameHint.BLANK.isIn(NameHint.simple(sides.get(0).bare()))
              || NameHint.BLANK.isIn(NameHint.simple(sides.get(1).bare()));
      if (!sides.contains(Value.NOTHING) && !hasABlank) {
        int x = oIsFirst ? 1 : 0;
        pairs.add(new CellValues(sides.get(x), sides.get(1 - x), values.get(blank)));
      }
    }
  }
}
