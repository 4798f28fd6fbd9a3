/**
 * From files, folders and archives to a row for each student: {@link
 * tictactoe.submissions.Archives} unpacks, {@link tictactoe.submissions.Roster} says whose each
 * file is, and {@link tictactoe.submissions.Marker} finds and checks the program. The command and
 * the check page share it.
 */
@NullMarked
package tictactoe.submissions;

import org.jspecify.annotations.NullMarked;
