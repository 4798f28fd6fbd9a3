package tictactoe.submissions;

import tictactoe.internal.Sentence;

/**
 * A file or a folder that is in no program.
 *
 * @param reason a few words, with no full stop
 */
public record PassedOver(String path, Sentence reason) {
  public Sentence sentence() {
    return Sentence.of("row.file", path, reason);
  }
}
