package tictactoe.notation.internal.game;

import org.jspecify.annotations.Nullable;
import tictactoe.core.Mark;

/**
 * A move as it was written, before the size of the board is known.
 *
 * @param mover the mark that stands before it, as in {@code X b2}, if one does
 * @param name the name of its cell, such as {@code 4}, {@code b2} or {@code 1,1}
 * @param comment what follows it on its line, if that is not more moves
 */
record WrittenMove(@Nullable Mark mover, String name, @Nullable String comment) {}
