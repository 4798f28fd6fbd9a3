package tictactoe.check.driver;

import java.util.List;

/**
 * A learner's program.
 *
 * @param files the one that starts it, and then those that it needs
 * @param supplied the course's own files, which lie beside it and are never marked
 */
public record Program(Language language, List<SourceFile> files, List<SourceFile> supplied) {
  /** A program of one file. */
  public static Program of(Language language, SourceFile file) {
    return new Program(language, List.of(file), List.of());
  }

  public SourceFile main() {
    return files.get(0);
  }
}
