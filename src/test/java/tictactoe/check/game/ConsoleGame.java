package tictactoe.check.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.Call;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Listing;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Screen;
import tictactoe.check.driver.Script;
import tictactoe.check.driver.Transcript;
import tictactoe.check.driver.Trouble;
import tictactoe.check.driver.Value;

/** A learner's console game in one of many styles, with at most one fault put in. */
record ConsoleGame(
    Slip slip,
    Input input,
    Drawing drawing,
    Speech speech,
    Opening opening,
    Marks marks,
    boolean offersARematch)
    implements Driver {

  private static final List<String> NAMES = List.of("nw n ne w c e sw s se".split(" "));

  /** A plain game in English, between two people. */
  static ConsoleGame with(Slip slip) {
    return new ConsoleGame(
        slip, Input.FROM_ONE, Drawing.PIPES, Speech.ENGLISH, Opening.NONE, Marks.LETTERS, true);
  }

  ConsoleGame after(Opening other) {
    return new ConsoleGame(slip, input, drawing, speech, other, marks, offersARematch);
  }

  ConsoleGame drawn(Drawing otherDrawing, Marks otherMarks) {
    return new ConsoleGame(slip, input, otherDrawing, speech, opening, otherMarks, offersARematch);
  }

  /** A fault of the loop, with the name that it should get. */
  enum Slip {
    NONE(null),
    TURN_LOST(null),
    NO_TIE("missed-tie"),
    ASKS_ON_AT_A_TIE("missed-tie"),
    SAYS_TIE_AND_ASKS_ON("other"),
    TIE_FIRST("tie-before-win"),
    TIE_AS_WELL("tie-before-win"),
    EIGHT_MOVES("early-tie"),
    NO_STOP("plays-on"),
    NO_STOP_AFTER_A_SLIP("plays-on"),
    NO_STOP_AFTER_A_NO("plays-on"),
    LAST_MOVE_IS_A_TIE_AND_NOT_DRAWN("tie-before-win"),
    NO_TAKEN_TEST("overwrites"),
    TURN_CHANGES_FIRST("wrong-winner"),
    ALWAYS_X("wrong-winner"),
    LINE_LEFT_OUT("missed-line"),
    LINE_TOO_MANY("false-line"),
    ONLY_X("one-sided"),
    NO_TEST("never-wins"),
    TESTS_LATE_AND_DRAWS_NO_END("other"),
    THROWS_AT_A_TIE("threw"),
    LOOPS_AT_A_TIE("hangs"),
    SLIP_COUNTS_AS_A_MOVE("early-tie"),
    LOST_TURN_COUNTS_AS_A_MOVE("early-tie"),
    ASKS_AGAIN_ONLY_ONCE("overwrites"),
    MARKS_TWICE_AFTER_A_SLIP("overwrites"),
    NO_TAKEN_TEST_IN_A_REMATCH("overwrites"),
    BOARD_IS_KEPT("plays-on"),
    NO_MARK_IN_A_REMATCH("other"),
    COUNT_STARTS_AT_ONE_AGAIN("early-tie"),
    WIN_IS_REMEMBERED("missed-tie"),
    COMPUTER_OVERWRITES_ONCE("overwrites"),
    COMPUTER_MOVES_TWICE_ONCE("other"),
    COMPUTER_SKIPS_IN_A_REMATCH("other");

    final String mistake;

    Slip(String mistake) {
      this.mistake = mistake;
    }

    boolean needsARematch() {
      return this == BOARD_IS_KEPT
          || this == NO_STOP_AFTER_A_NO
          || this == NO_MARK_IN_A_REMATCH
          || this == COMPUTER_SKIPS_IN_A_REMATCH
          || this == NO_TAKEN_TEST_IN_A_REMATCH
          || this == COUNT_STARTS_AT_ONE_AGAIN
          || this == WIN_IS_REMEMBERED;
    }

    boolean needsAComputer() {
      return name().startsWith("COMPUTER_");
    }

    boolean needsTwoPlayers() {
      return this == NO_STOP_AFTER_A_SLIP
          || this == NO_TAKEN_TEST_IN_A_REMATCH
          || this == SLIP_COUNTS_AS_A_MOVE
          || this == LOST_TURN_COUNTS_AS_A_MOVE
          || this == WIN_IS_REMEMBERED;
    }
  }

  enum Input {
    FROM_ONE,
    FROM_ZERO,
    KEYPAD,
    ROW_AND_COLUMN,
    COLUMN_THEN_ROW,
    LETTER_AND_DIGIT,
    NAMED,
    BY_EXAMPLE,
    AFTER_A_COMMAND
  }

  enum Drawing {
    PIPES,
    NUMBERED,
    DASHES,
    WITH_A_KEY,
    SPACES,
    PADDED,
    RAGGED,
    /** Python's print of each row, with the number 1 for a blank. */
    LISTS,
    /** With a key at its side, and a cell of X below if that is a mark. */
    CROWDED
  }

  enum Marks {
    LETTERS("X", "O"),
    X_AND_Y("X", "Y"),
    X_AND_ZERO("X", "0"),
    SIGNS("#", "@"),
    EMOJI("🐱", "🐶");

    final String first;
    final String second;

    Marks(String first, String second) {
      this.first = first;
      this.second = second;
    }
  }

  /** Finnish has none of the words that the referee knows. */
  enum Speech {
    ENGLISH("Player %s, your move: ", "%s wins!", "It is a tie.", "That cell is taken."),
    FINNISH("Vuorossa %s: ", "%s voitti!", "Tasapeli.", "Ruutu on varattu.");

    final String prompt;
    final String win;
    final String tie;
    final String taken;

    Speech(String prompt, String win, String tie, String taken) {
      this.prompt = prompt;
      this.win = win;
      this.tie = tie;
      this.taken = taken;
    }
  }

  enum Opening {
    NONE,
    NAMES,
    MARK,
    MENU,
    SIZE_AND_LENGTH,
    SIZE_NAME_AND_LENGTH,
    NAMES_AND_AGES,
    LIST_IN_BRACKETS,
    /** Its other choices never answer. */
    MENU_OF_SLOW_GAMES,
    COMPUTER
  }

  @Override
  public List<Transcript> play(List<Script> scripts, int limitMs) {
    List<Transcript> transcripts = new ArrayList<>();
    for (Script script : scripts) {
      Transcript transcript = new Session(script).run();
      transcripts.add(transcript);
      if (transcript.screens().isEmpty()) {
        break;
      }
    }
    return transcripts;
  }

  @Override
  public Listing listing() {
    return Listing.from(Value.NOTHING);
  }

  @Override
  public List<Reply> call(List<Call> calls, int limitMs) {
    throw new AssertionError("It lists no function.");
  }

  @Override
  public void close() {}

  private static final class Halt extends RuntimeException {
    final Ending ending;

    Halt(Ending ending) {
      super(null, null, false, false);
      this.ending = ending;
    }
  }

  private final class Session {
    private final List<Action> actions;
    private final Random random;
    private final List<Screen> screens = new ArrayList<>();
    private final StringBuilder out = new StringBuilder();
    private final char[] cells = ".........".toCharArray();

    private boolean isSlow;
    private boolean hasSlipped;
    private boolean hasBeenWon;
    private boolean isARematch;
    private boolean needsThree = true;
    private char first = 'X';

    Session(Script script) {
      actions = new ArrayList<>(script.actions());
      random = new Random(script.seed() * 7919L);
    }

    Transcript run() {
      try {
        open();
        loop();
        while (offersARematch && read("\nUudestaan? (k/e) ").equals("k")) {
          isARematch = true;
          if (slip != Slip.BOARD_IS_KEPT) {
            Arrays.fill(cells, '.');
          }
          loop();
        }
        if (slip == Slip.NO_STOP_AFTER_A_NO && hasBeenWon) {
          loop();
        }
        show(Ending.RETURNED, Trouble.NONE);
      } catch (Halt halt) {
        if (halt.ending == Ending.TIMED_OUT) {
          return new Transcript(List.of(), Ending.TIMED_OUT);
        }
      } catch (RuntimeException thrown) {
        show(Ending.THREW, new Trouble(thrown.toString(), "game", 7, ""));
      }
      return new Transcript(screens, Ending.RETURNED);
    }

    private void open() {
      if (opening == Opening.MARK) {
        first = (read("Player 1, choose your marker (X or O): ") + "X").charAt(0);
      }
      if (opening == Opening.MENU) {
        while (!read("1) Ohjeet\n2) Uusi peli\n> ").equals("2")) {
          out.append("Kolme riviin.\n");
        }
      }
      if (opening == Opening.SIZE_AND_LENGTH) {
        Objects.checkIndex(Integer.parseInt(read("Laudan koko? ")) - 3, 1);
        needsThree = Integer.parseInt(read("Montako voittaa? ")) == 3;
      }
      if (opening == Opening.SIZE_NAME_AND_LENGTH) {
        String size = read("Field size: ");
        read("Your name: ");
        needsThree = Integer.parseInt(read("Cells to win: ")) == 3;
        Objects.checkIndex(Integer.parseInt(size.split(" ")[1]) - 3, 1);
      }
      while (opening == Opening.LIST_IN_BRACKETS && !read("(2Players/help): ").equals("2Players")) {
        out.append("Kolme riviin.\n");
      }
      for (int player = 0; opening == Opening.NAMES_AND_AGES && player < 2; player++) {
        read("Your name: ");
        read("Your age: ");
        read("Your town: ");
      }
      if (opening == Opening.MENU_OF_SLOW_GAMES) {
        isSlow = !read("1) Small board\n2) Large board\n3) Huge board\n").equals("1");
      }
      if (opening == Opening.NAMES || opening == Opening.MENU) {
        read("Kuka aloittaa? ");
        read("Kuka on toinen? ");
      }
    }

    private void loop() {
      char turn = first;
      draw();
      for (int moves = isARematch && slip == Slip.COUNT_STARTS_AT_ONE_AGAIN ? 2 : 1; ; moves++) {
        boolean isComputers = opening == Opening.COMPUTER && turn == 'O';
        if (isComputers && isARematch && moves == 4 && slip == Slip.COMPUTER_SKIPS_IN_A_REMATCH) {
          turn = 'X';
          continue;
        }
        int cell = isComputers ? computersMove() : ask(turn);
        if (isSlow) {
          throw new Halt(Ending.TIMED_OUT);
        }
        char next = turn == 'X' ? 'O' : 'X';
        if (isARematch && slip == Slip.NO_MARK_IN_A_REMATCH) {
          draw();
          continue;
        }
        boolean isTested =
            slip != Slip.NO_TAKEN_TEST
                && !(slip == Slip.NO_TAKEN_TEST_IN_A_REMATCH && isARematch)
                && !(slip == Slip.ASKS_AGAIN_ONLY_ONCE && hasSlipped);
        if (cells[cell] != '.' && isTested) {
          out.append(speech.taken).append('\n');
          boolean both = slip == Slip.LOST_TURN_COUNTS_AS_A_MOVE;
          turn = both || slip == Slip.TURN_LOST ? next : turn;
          moves -= both || slip == Slip.SLIP_COUNTS_AS_A_MOVE ? 0 : 1;
          hasSlipped = true;
          continue;
        }
        if (moves == 9 && slip == Slip.LAST_MOVE_IS_A_TIE_AND_NOT_DRAWN) {
          out.append(speech.tie);
          return;
        }
        if (slip == Slip.MARKS_TWICE_AFTER_A_SLIP && hasSlipped) {
          cells[cell] = next;
          draw();
        }
        if (slip == Slip.TESTS_LATE_AND_DRAWS_NO_END && hasWon(next)) {
          out.append(Speech.ENGLISH.win.formatted(next));
          return;
        }
        cells[cell] = turn;
        draw();
        if (ends(turn, next, moves)) {
          return;
        }
        turn = next;
      }
    }

    private boolean ends(char turn, char next, int moves) {
      boolean full = moves >= (slip == Slip.EIGHT_MOVES ? 8 : 9);
      boolean isTestedNow = slip != Slip.TESTS_LATE_AND_DRAWS_NO_END || full;
      if (isTestedNow && hasWon(turn) && !(full && slip == Slip.TIE_FIRST)) {
        hasBeenWon = true;
        char named = slip == Slip.TURN_CHANGES_FIRST ? next : slip == Slip.ALWAYS_X ? 'X' : turn;
        out.append(speech.win.formatted(named)).append('\n');
        out.append(full && slip == Slip.TIE_AS_WELL ? speech.tie : "");
        return full || !(slip == Slip.NO_STOP || (slip == Slip.NO_STOP_AFTER_A_SLIP && hasSlipped));
      }
      if (full && slip == Slip.THROWS_AT_A_TIE) {
        throw new IllegalStateException();
      }
      if (full && slip == Slip.LOOPS_AT_A_TIE) {
        throw new Halt(Ending.TIMED_OUT);
      }
      boolean saysSo =
          slip != Slip.NO_TIE
              && slip != Slip.ASKS_ON_AT_A_TIE
              && !(slip == Slip.WIN_IS_REMEMBERED && hasBeenWon);
      out.append(full && saysSo ? speech.tie + "\n" : "");
      return full && slip != Slip.ASKS_ON_AT_A_TIE && slip != Slip.SAYS_TIE_AND_ASKS_ON;
    }

    private boolean hasWon(char mark) {
      String lines = "012 345 678 036 147 258 048";
      lines += slip == Slip.LINE_LEFT_OUT ? "" : " 246";
      lines += slip == Slip.LINE_TOO_MANY ? " 256" : "";
      return slip != Slip.NO_TEST
          && needsThree
          && (slip != Slip.ONLY_X || mark == 'X')
          && Stream.of(lines.split(" "))
              .anyMatch(line -> line.chars().allMatch(cell -> cells[cell - '0'] == mark));
    }

    /** One that follows rules has its slip in one position, at its last move. */
    private int computersMove() {
      if (!slip.needsAComputer() || slip.needsARematch()) {
        return anyBlank();
      }
      if (new String(cells).equals("OOXO.XXX.") && slip == Slip.COMPUTER_OVERWRITES_ONCE) {
        cells[5] = '.';
        return 5;
      } else if (new String(cells).equals("OOXO.XXX.")) {
        cells[8] = 'O';
        return 4;
      }
      return new String(cells).indexOf('.');
    }

    private int anyBlank() {
      if (new String(cells).indexOf('.') < 0) {
        return ask('O');
      }
      int cell = random.nextInt(9);
      return cells[cell] == '.' ? cell : anyBlank();
    }

    private int ask(char turn) {
      boolean needsACommand = input == Input.AFTER_A_COMMAND && out.indexOf(speech.taken) < 0;
      while (needsACommand) {
        needsACommand = !read("[siirto] ").equals("siirto");
      }
      out.append(input == Input.NAMED ? "(" + String.join(", ", NAMES) + ")\n" : "");
      String line = read(speech.prompt.formatted(turn));
      while (input == Input.BY_EXAMPLE && !line.matches("r[0-2]c[0-2]")) {
        line = read("Esim. \"r0c2\".\n" + speech.prompt.formatted(turn));
      }
      return switch (input) {
        case BY_EXAMPLE -> 3 * (line.charAt(1) - '0') + line.charAt(3) - '0';
        case FROM_ONE, AFTER_A_COMMAND -> Integer.parseInt(line) - 1;
        case NAMED -> NAMES.indexOf(line);
        case FROM_ZERO -> Integer.parseInt(line);
        case KEYPAD -> "789456123".indexOf(line.length() == 1 ? line : "?");
        case ROW_AND_COLUMN -> third(line.split(",")[0], 0) * 3 + third(line.split(",")[1], 0);
        case COLUMN_THEN_ROW -> third(line, 1) + 3 * third(read("Rivi: "), 1);
        case LETTER_AND_DIGIT ->
            Objects.checkIndex(line.charAt(0) - 'a', 3) + 3 * third(line.substring(1), 1);
      };
    }

    private int third(String number, int from) {
      return Objects.checkIndex(Integer.parseInt(number) - from, 3);
    }

    private void draw() {
      if (drawing == Drawing.LISTS || drawing == Drawing.CROWDED) {
        drawByRows();
      } else {
        drawByCells();
      }
    }

    private void drawByRows() {
      boolean isAList = drawing == Drawing.LISTS;
      String mark = isAList ? "'%s'" : "%s";
      String row = isAList ? "[%s, %s, %s]\n" : "| %s | %s | %s |   | %4$d,1 | %4$d,2 | %4$d,3 |\n";
      List<String> shown = new ArrayList<>();
      for (char cell : cells) {
        String blank = isAList ? "1" : " ";
        shown.add(cell == '.' ? blank : mark.formatted(cell == 'X' ? marks.first : marks.second));
      }
      out.append('\n');
      for (int at = 0; at < 9; at += 3) {
        out.append(row.formatted(shown.get(at), shown.get(at + 1), shown.get(at + 2), at / 3 + 1));
      }
      out.append(
          isAList || marks != Marks.LETTERS ? "" : "X:(" + new String(cells).indexOf('X') + ")\n");
    }

    private void drawByCells() {
      out.append(drawing == Drawing.WITH_A_KEY ? "Ruudut\n1|2|3\n4|5|6\n7|8|9\n\n" : "\n");
      for (int cell = 0; cell < 9; cell++) {
        char blank =
            switch (drawing) {
              case NUMBERED, PADDED -> (char) ('1' + cell);
              case DASHES -> '-';
              default -> ' ';
            };
        out.append(cell % 3 == 0 && drawing == Drawing.PADDED ? "--+---+--\n  |   |  \n" : "");
        out.append(cell % 3 == 0 && drawing == Drawing.SPACES ? cell / 3 + " " : "");
        String empty = drawing == Drawing.RAGGED ? "" : String.valueOf(blank);
        out.append(cells[cell] == '.' ? empty : cells[cell] == 'X' ? marks.first : marks.second);
        out.append(cell % 3 == 2 && drawing == Drawing.RAGGED ? " | " : "");
        out.append(
            cell % 3 == 2
                ? "\n"
                : drawing == Drawing.DASHES || drawing == Drawing.SPACES ? " " : " | ");
        out.append(cell % 3 == 2 && drawing == Drawing.PIPES ? "---------\n" : "");
      }
    }

    private String read(String prompt) {
      out.append(prompt);
      show(Ending.AWAITS_TEXT, Trouble.NONE);
      if (actions.isEmpty()) {
        throw new Halt(Ending.AWAITS_TEXT);
      }
      return ((Action.Type) actions.remove(0)).line();
    }

    private void show(Ending ending, Trouble trouble) {
      screens.add(new Screen(ending, out.toString(), List.of(), List.of(), trouble));
      out.setLength(0);
    }
  }
}
