package tictactoe.check.convention;

import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Value;
import tictactoe.core.Mark;
import tictactoe.internal.Text;

/**
 * What to check, and what is known beforehand. A part that is null was not given: with {@code fit}
 * it is found, and without it the default holds.
 *
 * @param fit whether to mark a function by the convention that its program shows
 * @param function the name of the function to mark, whatever it does
 * @param asks what a winner function is asked
 * @param ties whether a winner function tells a tie from an open game
 * @param answers how answers are read, as in {@link Convention#answers}, or nothing
 * @param plays the only mark that a player plays
 * @param first who begins a player's games
 * @param optimal whether a player is also asked in every open position
 */
public record CheckOptions(
    Task task,
    boolean fit,
    @Nullable String function,
    @Nullable BoardShape shape,
    @Nullable CellValues marks,
    @Nullable Question asks,
    @Nullable Boolean ties,
    Value answers,
    @Nullable Mark plays,
    @Nullable Mark first,
    boolean optimal) {

  /** What can be checked. */
  public enum Task {
    /** The function that says who has won. */
    WINNER,
    /** The function that chooses a move. */
    PLAYER,
    /** The whole program, by playing it. */
    GAME,
    /** All of these that apply. */
    PROGRAM;

    /** Its name as an option. */
    public String code() {
      return Text.lowerCase(name());
    }
  }

  /** Nothing is given, and everything is found. */
  public static CheckOptions fitting(Task task) {
    return new CheckOptions(
        task, true, null, null, null, null, null, Value.NOTHING, null, null, false);
  }

  /** Without {@code fit}, these options with the default for each part that was not given. */
  public CheckOptions withDefaults() {
    if (fit) {
      return this;
    }
    Question question = asks == null ? Question.WINNER : asks;
    return withConvention(
        shape == null ? BoardShape.FLAT : shape,
        marks == null ? CellValues.USUAL : marks,
        question,
        (ties == null && question == Question.WINNER) ? Boolean.TRUE : ties);
  }

  /** Whether any part of the convention is fixed. */
  public boolean givesAConvention() {
    return shape != null || marks != null || asks != null || ties != null || !answers.isNothing();
  }

  /** These options, with these parts given. */
  public CheckOptions withConvention(
      @Nullable BoardShape newShape,
      @Nullable CellValues newMarks,
      @Nullable Question question,
      @Nullable Boolean tellsTies) {
    return new CheckOptions(
        task, fit, function, newShape, newMarks, question, tellsTies, answers, plays, first,
        optimal);
  }

  /** These options, with the parts that were not given either found or left at their defaults. */
  public CheckOptions withFit(boolean fits) {
    return new CheckOptions(
        task, fits, function, shape, marks, asks, ties, answers, plays, first, optimal);
  }

  public CheckOptions withTask(Task other) {
    return new CheckOptions(
        other, fit, function, shape, marks, asks, ties, answers, plays, first, optimal);
  }

  /** These options, for a player of this mark in games that this side begins. */
  public CheckOptions withSeat(@Nullable Mark mark, @Nullable Mark beginner) {
    return new CheckOptions(
        task, fit, function, shape, marks, asks, ties, answers, mark, beginner, optimal);
  }

  /** These options, for the function of this name. */
  public CheckOptions withFunction(@Nullable String name) {
    return new CheckOptions(
        task, fit, name, shape, marks, asks, ties, answers, plays, first, optimal);
  }
}
