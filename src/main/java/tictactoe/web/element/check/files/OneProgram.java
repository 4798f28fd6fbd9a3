package tictactoe.web.element.check.files;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.Verdict;
import tictactoe.check.driver.Program;
import tictactoe.internal.Sentence;
import tictactoe.submissions.HandIn;
import tictactoe.submissions.Marker;
import tictactoe.submissions.Roster;
import tictactoe.submissions.Row;

/**
 * The check of files that turn out to be one learner's, and not a class's.
 *
 * @param program null if none of the files is one
 * @param files the names of those that it was made of
 */
public record OneProgram(Verdict verdict, @Nullable Program program, List<String> files) {
  /** Blocks. It gives null if the files hold several games. */
  public static @Nullable OneProgram check(Roster roster, Marker marker) {
    if (roster.handIns().size() != 1) {
      return null;
    }
    HandIn handIn = roster.handIns().get(0);
    List<Row> rows = marker.mark(handIn);
    if (rows.size() != 1) {
      return null;
    }
    Row row = rows.get(0);
    Verdict found = row.verdict();
    List<Sentence> notes = new ArrayList<>(found.notes());
    notes.addAll(row.notes());
    Verdict withNotes = found.withNotes(notes);
    for (Program program :
        found.files().isEmpty() ? List.<Program>of() : marker.programsOf(handIn)) {
      if (program.main().path().equals(found.files().get(0))) {
        return new OneProgram(withNotes, program, row.files());
      }
    }
    return new OneProgram(withNotes, null, row.files());
  }
}
