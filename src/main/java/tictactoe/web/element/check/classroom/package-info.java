/** A whole class in the check: its files, the table of its results, and saving them. */
@NullMarked
package tictactoe.web.element.check.classroom;

import org.jspecify.annotations.NullMarked;
