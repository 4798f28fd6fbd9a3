package tictactoe.web.site.game;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.teavm.jso.browser.Location;
import tictactoe.app.saved.Match;
import tictactoe.core.Rules;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.link.Invitation;
import tictactoe.web.dom.Element;
import tictactoe.web.site.Page;

/** The unfinished games, each a button that brings it back. */
final class KeptGamesView {
  private final Element list = Page.byId("kept-games");
  private final List<Element> buttons = new ArrayList<>();
  private final Page page;
  private final IntConsumer bringBack;
  private int discardedCount;
  private List<String> invitations = new ArrayList<>();

  KeptGamesView(Page page, IntConsumer bringBack) {
    this.page = page;
    this.bringBack = bringBack;
  }

  /** Shows the games that were discarded, and then those with friends on other devices. */
  void show(List<Match> discarded, List<String> links) {
    discardedCount = discarded.size();
    invitations = links;
    int count = discardedCount + links.size();
    Page.byId("kept").setHidden(count == 0);
    while (buttons.size() > count) {
      buttons.remove(buttons.size() - 1);
      list.find("li:last-child").remove();
    }
    int index = 0;
    for (Match match : discarded) {
      int moves = match.game().moves().length;
      page.write(
          button(index++),
          Sentence.of("site.keptGame", size(match.rules()), match.level().label(), moves));
    }
    for (String link : links) {
      Rules rules = Invitation.read(link).rules();
      page.write(button(index++), Sentence.of("site.keptInvitation", size(rules)));
    }
  }

  private static String size(Rules rules) {
    return rules.columns() + "×" + rules.rows();
  }

  private void choose(int index) {
    if (index < discardedCount) {
      bringBack.accept(index);
    } else {
      Location.current().setHash(invitations.get(index - discardedCount));
    }
  }

  private Element button(int index) {
    if (index == buttons.size()) {
      Element button = list.add("li").add("button");
      button.on("click", () -> choose(index));
      buttons.add(button);
    }
    return buttons.get(index);
  }
}
