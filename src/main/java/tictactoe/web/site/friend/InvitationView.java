package tictactoe.web.site.friend;

import org.jspecify.annotations.Nullable;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.link.Invitation;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Platform;
import tictactoe.web.dom.RelayLibrary;
import tictactoe.web.site.Page;

/** The link to send, a button that sends or copies it, and its QR code. */
final class InvitationView {
  private final Element link = Page.byId("invitation-link");
  private final Element send = Page.byId("send-invitation");
  private final Element code = Page.byId("invitation-code");
  private final Page page;

  InvitationView(Page page) {
    this.page = page;
    link.on("focus", () -> Platform.call(link, "select", link));
    send.on("click", () -> page.share(link.getValue(), this::copy));
  }

  /** Shows an invitation, or with null none. */
  void show(@Nullable Invitation invitation) {
    Page.byId("invitation").setHidden(invitation == null);
    if (invitation == null) {
      return;
    }
    link.with("aria-label", page.translator.say("friend.link"));
    code.with("aria-label", page.translator.say("friend.code"));
    page.write(send, Sentence.of(Platform.hasShareSheet() ? "friend.send" : "friend.copy"));
    String address = Platform.page() + "#" + invitation.write();
    if (!address.equals(link.getValue())) {
      link.setValue(address);
      page.write("invitation-copied", null);
      drawCode(RelayLibrary.get().qrCode(address));
    }
  }

  private void drawCode(String[] rows) {
    StringBuilder squares = new StringBuilder();
    for (int y = 0; y < rows.length; y++) {
      for (int x = 0; x < rows.length; x++) {
        if (rows[y].charAt(x) == '1') {
          squares.append("M" + x + " " + y + "h1v1h-1z");
        }
      }
    }
    code.with("viewBox", "0 0 " + rows.length + " " + rows.length);
    code.find("path").with("d", squares.toString());
  }

  private void copy() {
    Platform.copy(
        link.getValue(),
        copied ->
            page.write(
                "invitation-copied", Sentence.of(copied ? "site.copied" : "site.copyByHand")));
  }
}
