package tictactoe.submissions;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.Verdict;
import tictactoe.check.driver.Language;
import tictactoe.internal.Sentence;

/**
 * How one student did.
 *
 * @param submission the path of the hand-in, or of one program where a folder holds several games
 * @param language null if there is no program
 * @param files those that the program was made of, under the names that the student gave them
 * @param notes what there is to say about the files, as whole sentences
 * @param passedOver the student's other files
 * @param sharesItsFolder whether those other files may be a classmate's
 */
public record Row(
    String submission,
    String student,
    String id,
    @Nullable Language language,
    Verdict verdict,
    List<String> files,
    List<Sentence> notes,
    List<PassedOver> passedOver,
    boolean sharesItsFolder) {}
