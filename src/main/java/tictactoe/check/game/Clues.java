package tictactoe.check.game;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import tictactoe.internal.Text;

/**
 * What a program's source says about how to play it. Play has to bear each clue out.
 *
 * @param searches whether its computer searches for a move, and so may be slow without hanging
 * @param readsArguments whether it seems to look at what follows its name on the command line
 * @param names the short texts in it that could name a cell, each once and in their order
 */
public record Clues(boolean searches, boolean readsArguments, List<String> names) {
  public static final Clues NONE = new Clues(false, false, List.of());

  private static final int LONGEST_NAME = 13;

  public static Clues in(String source, boolean searches) {
    Set<String> names = new LinkedHashSet<>();
    for (String line : Text.split(source.replace('\'', '"'), '\n')) {
      List<String> parts = Text.split(line, '"');
      for (int quoted = 1; quoted < parts.size() - 1; quoted += 2) {
        names.add(parts.get(quoted));
      }
    }
    names.removeIf(name -> !mayNameACell(name));
    String uses = source.replace("[]", "");
    boolean readsArguments =
        uses.contains("args[") || uses.contains("argv[") || uses.contains(".parse_args(");
    return new Clues(searches, readsArguments, new ArrayList<>(names));
  }

  private static boolean mayNameACell(String text) {
    return !text.isEmpty()
        && text.length() <= LONGEST_NAME
        && Text.isLetter(text.charAt(0))
        && !Lines.tokens(text.substring(text.length() - 1)).isEmpty()
        && !List.of("X", "O").contains(text);
  }
}
