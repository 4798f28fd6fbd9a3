package tictactoe.web.site.game;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.GainNode;
import org.teavm.jso.webaudio.OscillatorNode;
import tictactoe.core.Game;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.web.dom.Platform;

/** Quiet tones for moves and endings, made with Web Audio. Nothing is set up until the first. */
final class Sounds {
  // Notes, in hertz.
  private static final float E4 = 329.63f;
  private static final float G4 = 392.00f;
  private static final float C5 = 523.25f;
  private static final float E5 = 659.25f;
  private static final float G5 = 783.99f;
  private static final float C6 = 1046.50f;

  private static final float VOLUME = 0.07f;
  private static final float SILENCE = 0.0001f;
  private static final double ATTACK_SECONDS = 0.008;
  private static final double NOTE_SECONDS = 0.3;
  private static final double BEAT_SECONDS = 0.11;

  private @Nullable AudioContext context;

  /**
   * A note for each mark; a rising tune for a win, a falling one for a loss, a level one for a tie.
   */
  void afterMove(Game game, boolean byOpponent) {
    Result result = game.result();
    if (result == Result.OPEN) {
      playTune(game.toMove() == Mark.O ? C5 : G4);
    } else if (result == Result.TIE) {
      playTune(G4, G4);
    } else if (byOpponent) {
      playTune(C5, G4, E4);
    } else {
      playTune(C5, E5, G5, C6);
    }
  }

  void sample() {
    playTune(C5);
  }

  private void playTune(float... notes) {
    if (!Platform.canPlaySound()) {
      return;
    }
    if (context == null) {
      context = new AudioContext();
    }
    context.resume(); // A phone suspends it while the page is hidden.
    for (int i = 0; i < notes.length; i++) {
      playNote(context, notes[i], context.getCurrentTime() + i * BEAT_SECONDS);
    }
  }

  private static void playNote(AudioContext context, float hertz, double start) {
    GainNode envelope = context.createGain();
    envelope.getGain().setValueAtTime(SILENCE, start);
    envelope.getGain().linearRampToValueAtTime(VOLUME, start + ATTACK_SECONDS);
    envelope.getGain().exponentialRampToValueAtTime(SILENCE, start + NOTE_SECONDS);
    envelope.connect(context.getDestination());
    OscillatorNode tone = context.createOscillator();
    tone.setType("triangle");
    tone.getFrequency().setValue(hertz);
    tone.connect(envelope);
    tone.start(start);
    tone.stop(start + NOTE_SECONDS);
  }
}
