package tictactoe.web.site.friend;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSDate;
import org.teavm.jso.dom.html.HTMLDocument;
import tictactoe.app.friend.FriendSession;
import tictactoe.app.friend.Keys;
import tictactoe.app.friend.Table;
import tictactoe.app.saved.Store;
import tictactoe.core.Rules;
import tictactoe.internal.Text;
import tictactoe.notation.internal.link.Invitation;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Js;
import tictactoe.web.dom.MutationObserver;
import tictactoe.web.dom.Timers;
import tictactoe.web.element.LocalStore;
import tictactoe.web.site.FriendChannel;
import tictactoe.web.site.Translator;

/** Opens and closes invitations as the game page asks, and tells them what the browser knows. */
final class FriendPage {
  /** A phone that was locked for so long may hold connections that have died in silence. */
  private static final int LONG_ABSENCE_MS = 20_000;

  private final Store store = new LocalStore();
  private final Keys keys = new NostrKeys();
  private final Translator translator = new Translator();
  private final FriendPanel panel = new FriendPanel(translator, this::inSession);

  /** By invitation. With storage blocked, these are the only copies of the seats. */
  private final Map<String, Table> tables = new HashMap<>();

  private @Nullable FriendSession session;
  private double hiddenAt = JSDate.now();

  void start() {
    FriendChannel.onInvite(this::invite);
    FriendChannel.onOpen(this::open);
    FriendChannel.onMove(cell -> inSession(open -> open.play(cell)));
    translator.onChange(this::draw);
    new MutationObserver(this::draw).observeAttribute(Element.root(), "lang");
    Window window = Window.current();
    window.addEventListener("storage", event -> inSession(FriendSession::refresh));
    window.addEventListener("online", event -> inSession(FriendSession::reconnect));
    window.addEventListener("offline", event -> inSession(FriendSession::loseConnections));
    window.addEventListener("visibilitychange", event -> inSession(this::followVisibility));
  }

  private void invite(Rules rules) {
    Table table = Table.host(rules, store, keys);
    String link = table.invitation().write();
    tables.put(link, table);
    Location.current().setHash(link);
  }

  private void open(String link) {
    if (session != null) {
      session.close();
      session = null;
      panel.hide();
    }
    if (!link.isEmpty()) {
      Invitation invitation = Invitation.read(link);
      Table table =
          tables.computeIfAbsent(invitation.write(), same -> Table.open(invitation, store, keys));
      session =
          new FriendSession(
              table, store, relayAddresses(), new NostrNetwork(table), Timers::after, this::draw);
      boolean cameByAButton = Element.root().findOrNull("button:focus") != null;
      session.reconnect();
      if (cameByAButton) {
        panel.takeLostFocus();
      }
    }
  }

  /** Only the page names relays. A link cannot send its reader to another host. */
  private static List<String> relayAddresses() {
    List<String> addresses = new ArrayList<>();
    for (Element meta : Element.root().all("meta[name=tic-tac-toe-relays]")) {
      for (String word : Text.split(meta.getAttribute("content").replace('\n', ' '), ' ')) {
        if (!word.trim().isEmpty()) {
          addresses.add(word.trim());
        }
      }
    }
    return addresses;
  }

  private void followVisibility(FriendSession open) {
    if (Js.text(Js.get(HTMLDocument.current(), "visibilityState")).equals("hidden")) {
      hiddenAt = JSDate.now();
    } else if (JSDate.now() - hiddenAt > LONG_ABSENCE_MS) {
      open.reconnect();
    } else {
      open.connectThoseThatAreDown();
      open.refresh();
    }
  }

  private void draw() {
    inSession(panel::show);
  }

  private void inSession(Consumer<FriendSession> action) {
    if (session != null) {
      action.accept(session);
    }
  }
}
