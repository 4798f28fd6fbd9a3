package tictactoe.web.element.check;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.CannotCheck;
import tictactoe.core.InputException;
import tictactoe.internal.Sentence;
import tictactoe.web.dom.Element;
import tictactoe.web.element.Button;
import tictactoe.web.element.ShadowTree;
import tictactoe.web.element.check.sandbox.Job;

/** The check that is under way, and what is shown only meanwhile: its progress, and Stop. */
final class Checking implements Job.Listener {
  private final ShadowTree shadow;
  private final Button stop;
  private final Consumer<Sentence> refuse;
  private final Element label;
  private final Element words;
  private final Element bar;
  private @Nullable Job job;

  /** {@code refuse} hears why a check has ended with nothing to show. */
  Checking(ShadowTree shadow, Element parent, Button stop, Consumer<Sentence> refuse) {
    this.shadow = shadow;
    this.stop = stop;
    this.refuse = refuse;
    label = parent.add("label").with("class", "waiting");
    bar = label.addPart("progress", "progress").with("max", "100");
    words = label.add("small");
    end();
  }

  /** What to tell the reader of anything that a job has thrown. */
  static Sentence reasonFor(RuntimeException cause) {
    if (cause instanceof CannotCheck known) {
      return known.reason();
    }
    return cause instanceof InputException refusal
        ? refusal.sentence()
        : Sentence.of("check.broke", String.valueOf(cause.getMessage()));
  }

  void begin(Job.Work work) {
    end();
    job = Job.start(this, work);
    label.setHidden(false);
    stop.element.setHidden(false);
    report(Sentence.of("check.reading"), null);
  }

  boolean isRunning() {
    return job != null;
  }

  /** Stops the work, if it has not ended by itself. */
  void end() {
    if (job != null) {
      job.stop();
      job = null;
    }
    label.setHidden(true);
    if (stop.element.matches(":focus")) {
      shadow.body.find("[part~=run]:not([hidden]),[part~=open-files]").focusInPlace();
    }
    stop.element.setHidden(true);
  }

  @Override
  public void report(Sentence activity, @Nullable Integer percent) {
    shadow.write(words, activity);
    bar.with("value", percent == null ? null : percent.toString());
  }

  @Override
  public void failed(RuntimeException cause) {
    refuse.accept(reasonFor(cause));
  }
}
