package tictactoe.web.site.game;

import tictactoe.app.saved.Match;
import tictactoe.app.saved.OpponentLevel;
import tictactoe.app.saved.Tally;
import tictactoe.core.Mark;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;
import tictactoe.web.dom.Element;
import tictactoe.web.site.Page;

/** Wins, ties and losses. A number ticks when a game adds to it. */
final class Scoreboard {
  private final Page page;

  /** The opponent and board whose score is shown. */
  private String shownRow = "";

  Scoreboard(Page page) {
    this.page = page;
  }

  void show(Match match, Tally tally) {
    boolean friends = match.level() == OpponentLevel.FRIEND;
    page.write(
        "wins-label", friends ? Sentence.of("site.winsOf", Mark.X) : Sentence.of("site.you"));
    page.write(
        "losses-label",
        friends ? Sentence.of("site.winsOf", Mark.O) : Sentence.of("site.computer"));
    Mark person = friends ? Mark.X : match.opponent().mark().opponent();
    Page.byId("score").with("data-person", person.name());

    String row = match.level() + " " + match.rules();
    boolean isSameRow = row.equals(shownRow);
    shownRow = row;
    showNumber("wins", tally.wins(), isSameRow);
    showNumber("ties", tally.ties(), isSameRow);
    showNumber("losses", tally.losses(), isSameRow);
    Page.byId("reset-score").setState("aria-disabled", tally.isEmpty());
  }

  /** Each new number is a new element, so that its animation starts afresh. */
  private static void showNumber(String id, int number, boolean mayTick) {
    Element cell = Page.byId(id);
    int before = Text.wholeNumber(cell.getTextContent());
    if (number != before) {
      cell.empty();
      Element digits = cell.add("span").with("class", mayTick && number > before ? "tick" : null);
      digits.setTextContent(String.valueOf(number));
    }
  }
}
