/** A class's rows as text, CSV, JSON and pages. The command and the check page share it. */
@NullMarked
package tictactoe.report;

import org.jspecify.annotations.NullMarked;
