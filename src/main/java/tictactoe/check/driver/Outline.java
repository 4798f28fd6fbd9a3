package tictactoe.check.driver;

import java.util.List;

/**
 * What a parser shows of one file, without running it.
 *
 * @param needs the paths of the other files that it imports, includes, links to or takes names from
 * @param starts whether a program begins here: it has a {@code main}, is a page, or does more at
 *     its top level than define things
 * @param ignorable whether it is a unit test or a bundled library, and so no learner's game
 */
public record Outline(String path, List<String> needs, boolean starts, boolean ignorable) {
  public static Outline from(Value json) {
    return new Outline(
        json.get("path").asText(),
        json.get("needs").asListOf(Value::asText),
        json.get("starts").isTrue(),
        json.get("ignorable").isTrue());
  }
}
