package tictactoe.cli.process;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.Channel;

/** A channel to a driver's process, which starts again whenever a request hangs or ends it. */
final class ProcessChannel implements Channel {
  private final Workspace workspace;
  private final Command command;
  private final Wire.Opener opener;
  private @Nullable Conversation conversation;

  ProcessChannel(Workspace workspace, Command command, Wire.Opener opener) {
    this.workspace = workspace;
    this.command = command;
    this.opener = opener;
  }

  @Override
  public List<String> exchange(List<String> requests, int limitMs) {
    try {
      return repliesTo(requests, limitMs);
    } catch (CannotCheck outOfTime) {
      endConversation();
      throw outOfTime;
    } catch (InterruptedException e) {
      endConversation();
      Thread.currentThread().interrupt();
      throw Allowance.interrupted();
    }
  }

  @Override
  public void close() {
    endConversation();
    workspace.close();
  }

  private List<String> repliesTo(List<String> requests, int limitMs) throws InterruptedException {
    int startMs = 0;
    if (conversation == null) {
      conversation = workspace.converse(command, opener);
      startMs = command.startMs();
    }
    conversation.send(requests);
    List<String> replies = new ArrayList<>();
    while (replies.size() < requests.size()) {
      String reply = conversation.nextReply(replies.isEmpty() ? startMs + limitMs : limitMs);
      replies.add(reply);
      if (reply.equals(TIMED_OUT) || reply.equals(ENDED)) {
        endConversation();
        break;
      }
    }
    return replies;
  }

  private void endConversation() {
    if (conversation != null) {
      conversation.close();
      conversation = null;
    }
  }
}
