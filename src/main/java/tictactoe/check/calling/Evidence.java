package tictactoe.check.calling;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.convention.StartingBoard;
import tictactoe.check.driver.Call;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Listing;
import tictactoe.check.driver.Listing.Signature;
import tictactoe.check.driver.Listing.Variable;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Value;

/** What a program shows of itself: its functions, its starting board, and where it keeps that. */
public final class Evidence {
  private final Listing listing;
  private final Source source;
  private final List<StartingBoard> startingBoards = new ArrayList<>();
  private final List<Variable> boardVariables = new ArrayList<>();

  /** Also calls functions such as {@code initial_state()}, which may return the starting board. */
  public Evidence(Driver driver) {
    listing = driver.listing();
    source = new Source(listing.bodies());
    List<Variable> lessLikely = new ArrayList<>();
    for (Variable variable : listing.variables()) {
      if (couldHoldTheBoard(variable)) {
        (isNamedLikeABoard(variable) ? boardVariables : lessLikely).add(variable);
      }
    }
    for (Variable variable : boardVariables) {
      if (NameHint.BOARD.isIn(variable.name())) {
        addStartingBoard(variable.value(), variable.hasType());
      }
    }
    boardVariables.addAll(lessLikely);
    for (Value board : listing.starts()) {
      addStartingBoard(board, false);
    }
    List<Call> makers = boardMakers();
    for (Reply made : makers.isEmpty() ? List.<Reply>of() : driver.call(makers, Caller.PROBE_MS)) {
      addStartingBoard(made.value(), hasTypes());
    }
  }

  private List<Call> boardMakers() {
    List<Call> makers = new ArrayList<>();
    for (Signature function : listing.functions()) {
      String name = function.name();
      boolean isAboutABoard = NameHint.BOARD.isIn(name) || NameHint.STATE.isIn(name);
      if (function.parameters().isEmpty() && NameHint.MAKES.isIn(name) && isAboutABoard) {
        makers.add(new Call(name, List.of(), Map.of()));
      }
    }
    return makers;
  }

  private void addStartingBoard(Value value, boolean isTyped) {
    StartingBoard board = StartingBoard.of(value, isTyped);
    if (board != null) {
      startingBoards.add(board);
    }
  }

  private boolean hasTypes() {
    for (Signature function : listing.functions()) {
      if (!function.parameters().isEmpty()) {
        return function.parameters().get(0).hasType();
      }
    }
    return false;
  }

  private static boolean couldHoldTheBoard(Variable variable) {
    Value value = variable.value();
    if (StartingBoard.of(value, false) != null) {
      return isNamedLikeABoard(variable)
          || (!value.isPlain() && !NameHint.LINES.isIn(variable.name()));
    }
    boolean isUnset = Replies.isNoValue(value);
    boolean isHollow = value.flatten().isEmpty();
    return variable.hasType()
        ? variable.dimensions() > 0 && (isUnset || isHollow || isNamedLikeABoard(variable))
        : isHollow || (isUnset && isNamedLikeABoard(variable));
  }

  private static boolean isNamedLikeABoard(Variable variable) {
    String name = variable.name();
    return NameHint.BOARD.isIn(name)
        || (NameHint.PERHAPS_A_BOARD.isIn(name) && !NameHint.LINES.isIn(name));
  }

  public Listing listing() {
    return listing;
  }

  public Source source() {
    return source;
  }

  /** The functions of a name, with or without its class. */
  public List<Signature> named(String name) {
    List<Signature> named = new ArrayList<>(listing.functions());
    named.removeIf(each -> !each.name().equals(name) && !NameHint.simple(each.name()).equals(name));
    return named;
  }

  /** All that are listed, but {@code main}. */
  public List<Signature> functions() {
    List<Signature> all = new ArrayList<>(listing.functions());
    all.removeAll(named("main"));
    return all;
  }

  /**
   * The overloads of the function to mark whatever it does, or none: the one that the options name,
   * or in an exercise the one with the usual name or the only one.
   */
  public List<Signature> handedOver(CheckOptions options, String usualName) {
    String given = options.function();
    List<Signature> meant = new ArrayList<>();
    if (given != null) {
      meant = named(given);
    } else if (!options.fit()) {
      meant = functions().size() == 1 ? functions() : named(usualName);
    }
    return meant.size() == 1 ? List.of(takingABoard(meant.get(0))) : meant;
  }

  /** A function with no parameter, where there is no board variable, is passed one all the same. */
  public Signature takingABoard(Signature function) {
    return function.parameters().isEmpty() && boardVariables.isEmpty()
        ? new Signature(function.name(), List.of(new Variable("board", "", Value.NOTHING)))
        : function;
  }

  /** The boards that the program starts from. */
  List<StartingBoard> startingBoards() {
    return startingBoards;
  }

  /** The variables that might hold the board, the most likely first. */
  List<Variable> boardVariables() {
    return boardVariables;
  }

  /** The variable that very likely holds the board, or null if there is none. */
  @Nullable Variable mainBoardVariable() {
    for (Variable variable : boardVariables) {
      if (NameHint.BOARD.isIn(variable.name())) {
        return variable;
      }
    }
    return null;
  }
}
