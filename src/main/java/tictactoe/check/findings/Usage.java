package tictactoe.check.findings;

import java.util.List;
import tictactoe.check.convention.Convention;
import tictactoe.internal.Sentence;

/**
 * Which function was checked, and how.
 *
 * @param function its name, as the driver lists it
 * @param convention the convention that it was marked by
 * @param howCalled the same in a sentence
 * @param otherFunctions the names of other functions that seem to do the task, best first
 * @param isEvident whether the options or the program showed the board and the marks, so that
 *     neither is a guess
 * @param printed what it printed in one call under that convention: the failing one, if any
 */
public record Usage(
    String function,
    Convention convention,
    Sentence howCalled,
    List<String> otherFunctions,
    boolean isEvident,
    String printed) {}
