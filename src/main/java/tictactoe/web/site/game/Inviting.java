package tictactoe.web.site.game;

import tictactoe.app.page.GameSession;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Platform;
import tictactoe.web.site.FriendChannel;
import tictactoe.web.site.Page;

/** The button Invite a friend. It loads the scripts for such a game when they are first needed. */
final class Inviting {
  private final Element button = Page.byId("invite");
  private final Element failure = Page.byId("friend-failed");
  private final GameSession session;
  private Runnable whenLoaded = () -> {};
  private boolean isLoading;

  Inviting(GameSession session) {
    this.session = session;
    Element relays = Element.root().findOrNull("meta[name=tic-tac-toe-relays]");
    button.setHidden(relays == null || relays.getAttribute("content").trim().isEmpty());
    button.on("click", () -> withScripts(() -> FriendChannel.invite(session.match().rules())));
  }

  /** Joins the game that the session has opened, or leaves the one that it has closed. */
  void followSession() {
    failure.setHidden(true);
    whenLoaded = () -> {};
    if (session.isInvitation()) {
      withScripts(() -> FriendChannel.open(Platform.fragment()));
    } else {
      FriendChannel.open("");
    }
  }

  private void withScripts(Runnable action) {
    whenLoaded = action;
    if (!isLoading) {
      isLoading = true;
      failure.setHidden(true);
      load("data-relay", () -> load("data-friend", this::finishLoading));
    }
  }

  private void finishLoading() {
    isLoading = false;
    whenLoaded.run();
  }

  /** The button's attributes name the scripts. Each is taken off once its script has loaded. */
  private void load(String attribute, Runnable next) {
    if (!button.hasAttribute(attribute)) {
      next.run();
      return;
    }
    Element script = Element.root().find("head").add("script");
    script.on(
        "load",
        () -> {
          button.removeAttribute(attribute);
          next.run();
        });
    script.on(
        "error",
        () -> {
          isLoading = false;
          failure.setHidden(false);
        });
    script.with("src", button.getAttribute(attribute));
  }
}
