package tictactoe.web.element;

import java.util.function.Supplier;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSObjects;
import tictactoe.app.Background;
import tictactoe.internal.Sentence;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Timers;

/**
 * Back, Next, Play and Reset, for a view that goes through numbered steps. The steps are numbered
 * from 1; at step 0, none has been taken yet.
 */
public final class Stepper {
  /** The {@code detail} of a {@code step} event. */
  private interface StepDetail extends JSObject {
    @JSProperty
    void setIndex(int index);

    @JSProperty
    void setDone(boolean done);
  }

  private static final int PLAY_PAUSE_MS = 1100;

  public final Element controls;
  private final View view;
  private final Supplier<Sentence> explanation;
  private final Background playing = new Background(Timers::after);
  private final Button back;
  private final Button next;
  private final Button play;
  private final Button reset;
  private boolean isPlaying;
  private int step;
  private int lastStep;

  /** After each step the view is drawn and the explanation is spoken. */
  public Stepper(View view, Element parent, Supplier<Sentence> explanation) {
    this.view = view;
    this.explanation = explanation;
    controls = parent.addPart("div", "controls");
    back = new Button(view.shadow, controls, "back", "button.back", () -> jumpTo(step - 1));
    next = new Button(view.shadow, controls, "next", "button.next", () -> jumpTo(step + 1));
    play = new Button(view.shadow, controls, "play", "button.play", this::togglePlay);
    reset = new Button(view.shadow, controls, "reset", "button.reset", () -> jumpTo(0));
    next.setPrimary(true);
    view.onStop(this::pause);
  }

  public int step() {
    return step;
  }

  public boolean isDone() {
    return step == lastStep;
  }

  /** Goes back to before the first of so many steps. */
  public void start(int stepCount) {
    start(stepCount, 0);
  }

  /** Begins a new run of so many steps, with some of them already taken. It sends no event. */
  public void start(int stepCount, int taken) {
    pause();
    step = taken;
    lastStep = stepCount;
  }

  public void jumpTo(int target) {
    pause();
    show(target);
  }

  public void pause() {
    playing.cancel();
    isPlaying = false;
    render();
  }

  public void render() {
    back.setEnabled(step > 0);
    reset.setEnabled(step > 0);
    next.setEnabled(!isDone());
    view.shadow.write(play.element, Sentence.of(isPlaying ? "button.pause" : "button.play"));
  }

  /** Plays from the present step, or again from the first if that is the last. */
  public void togglePlay() {
    if (isPlaying) {
      pause();
    } else {
      step = isDone() ? 0 : step;
      playOn();
    }
  }

  private void playOn() {
    isPlaying = step + 1 < lastStep;
    if (isPlaying) {
      playing.after(PLAY_PAUSE_MS, this::playOn);
    }
    show(Math.min(step + 1, lastStep));
  }

  private void show(int target) {
    step = target;
    view.render();
    view.shadow.announce(explanation.get());
    StepDetail detail = JSObjects.create();
    detail.setIndex(step);
    detail.setDone(isDone());
    view.host.element.emit("step", detail);
  }
}
