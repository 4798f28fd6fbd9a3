package tictactoe.web.site.game;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import tictactoe.app.saved.Match;
import tictactoe.core.Rules;
import tictactoe.internal.Sentence;
import tictactoe.web.dom.Element;

/** The unfinished games, each a button that brings it back. */
final class KeptGamesView {
  private final Element list = Page.byId("kept-games");
  private final List<Element> buttons = new ArrayList<>();
  private final Page page;
  private final IntConsumer bringBack;

  KeptGamesView(Page page, IntConsumer bringBack) {
    this.page = page;
    this.bringBack = bringBack;
  }

  void show(List<Match> games) {
    Page.byId("kept").setHidden(games.isEmpty());
    while (buttons.size() > games.size()) {
      buttons.remove(buttons.size() - 1);
      list.find("li:last-child").remove();
    }
    for (int index = 0; index < games.size(); index++) {
      page.write(button(index), describe(games.get(index)));
    }
  }

  private static Sentence describe(Match match) {
    Rules rules = match.rules();
    String size = rules.columns() + "×" + rules.rows();
    return Sentence.of("site.keptGame", size, match.level().label(), match.game().moves().length);
  }

  private Element button(int index) {
    if (index == buttons.size()) {
      Element button = list.add("li").add("button");
      button.on("click", () -> bringBack.accept(index));
      buttons.add(button);
    }
    return buttons.get(index);
  }
}
