package tictactoe.web.site.game;

import java.util.function.UnaryOperator;
import org.teavm.jso.browser.Window;
import tictactoe.app.page.GameSession;
import tictactoe.app.saved.Match;
import tictactoe.app.saved.OpponentLevel;
import tictactoe.app.saved.Preferences;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Platform;
import tictactoe.web.site.FriendChannel;
import tictactoe.web.site.Page;

/** {@code index.html}: wires the controls to the session, and redraws them after each change. */
final class GamePage {
  /** As in {@code site.css}: the screen has room for the moves beside the board. */
  private static final String WIDE = "(min-width: 52rem) and (min-height: 32rem)";

  private final Page page;
  private final PageView view;
  private final GameSession session;
  private final Element analysis = Page.byId("analysis");
  private final Element sound = Page.byId("sound");
  private final Element opener = Page.byId("opener");
  private final LanguageMenu languageMenu;
  private final SettingsRow settingsRow;
  private final Scoreboard scoreboard;
  private final Notices notices;
  private final MoveListView moveList;
  private final KeptGamesView keptGames;
  private final Sharing sharing;
  private final Inviting inviting;

  GamePage(Page page, PageView view) {
    this.page = page;
    this.view = view;
    session = view.session;
    languageMenu = new LanguageMenu(page, this::translate);
    settingsRow = new SettingsRow(page, session, this::redraw);
    scoreboard = new Scoreboard(page);
    notices = new Notices(page, session);
    moveList = new MoveListView(page, view.play::goTo);
    keptGames = new KeptGamesView(page, index -> handOver(() -> session.bringBack(index)));
    sharing = new Sharing(page, view.play::game);
    inviting = new Inviting(session);
  }

  /** The page is filled and shown in one task, so that nothing shifts. */
  void start() {
    listenToControls();
    listenToBrowser();
    view.onChange(this::drawControls);
    FriendChannel.onShow(view::follow);
    page.translator.onChange(this::translate);
    Page.byId("move-list").with("open", Platform.matchesMedia(WIDE) ? "" : null);
    showPreferences();
    open();
    languageMenu.use(session.saved.preferences.get().language());
    Element.root().with("data-ready", "");
  }

  private void listenToControls() {
    languageMenu.onChoice(tag -> prefer(old -> old.withLanguage(tag)));
    analysis.on("change", () -> prefer(old -> old.withAnalysis(analysis.isChecked())));
    sound.on("change", this::chooseSound);
    opener.on("change", this::chooseOpener);
    Page.byId("reset-score").on("click", this::resetScore);
    onLastClick("bring-back-score", () -> session.score.bringBack(session.match()));
    onLastClick("bring-back-game", () -> session.bringBack(0));
    onLastClick("own-game", this::backToOwnGame);
    onLastClick("take-offer", this::takeOffer);
  }

  /** A page that is frozen in the background, or kept for Back, hears no storage events. */
  private void listenToBrowser() {
    Window window = Window.current();
    window.addEventListener("hashchange", event -> open());
    window.addEventListener("storage", event -> catchUp());
    window.addEventListener("visibilitychange", event -> catchUp());
  }

  private void onLastClick(String id, Runnable action) {
    Page.byId(id).on("click", () -> handOver(action));
  }

  /** For a button that goes away once it has done its job, and so must hand the focus on. */
  private void handOver(Runnable action) {
    action.run();
    redraw();
    view.focusBoard();
    view.announcePosition();
  }

  private void open() {
    session.open();
    inviting.followSession();
    redraw();
    if (session.isShared()) {
      view.announcePosition();
    }
  }

  private void backToOwnGame() {
    session.backToOwnGame();
    inviting.followSession();
  }

  private void catchUp() {
    showPreferences();
    if (session.catchUp()) {
      redraw();
    } else {
      drawControls();
    }
  }

  private void prefer(UnaryOperator<Preferences> change) {
    session.saved.preferences.update(change);
    showPreferences();
    drawControls();
  }

  private void resetScore() {
    session.score.reset(session.match());
    drawControls();
    Platform.bringIntoView(Page.byId("discarded-score"));
  }

  private void chooseSound() {
    prefer(old -> old.withSound(sound.isChecked()));
    if (sound.isChecked()) {
      view.sampleSound();
    }
  }

  private void chooseOpener() {
    session.chooseOpener(Preferences.readOpener(opener.getValue()));
    redraw();
  }

  private void takeOffer() {
    OpponentLevel level = session.score.offer(session.match());
    if (level != null) {
      session.chooseOpponent(level.playing(view.play.opponent().mark()));
    }
  }

  private void showPreferences() {
    Preferences preferences = session.saved.preferences.get();
    analysis.setChecked(preferences.analysis());
    sound.setChecked(preferences.sound());
    opener.setValue(preferences.openerCode());
    view.play.setAnalysing(preferences.analysis());
  }

  private void translate() {
    page.translator.translatePage();
    settingsRow.translate();
    moveList.forget();
    drawControls();
  }

  private void redraw() {
    view.render();
    drawControls();
  }

  private void drawControls() {
    Match match = session.match();
    settingsRow.show(match);
    scoreboard.show(match, session.score.tally(match));
    notices.show(match);
    moveList.show(match.game(), match.opponent());
    keptGames.show(session.discarded().games(), session.saved.invitations.get().links());
    sharing.follow(match.game());
  }
}
