package tictactoe.cli.jvm.standin;

import javax.swing.JLabel;

/** Takes the place of AWT's label, which needs a screen and numbers its alignments otherwise. */
public class AwtLabel extends JLabel {
  public AwtLabel() {}

  public AwtLabel(String text) {
    super(text);
  }

  public AwtLabel(String text, int alignment) {
    super(text);
  }

  public void setAlignment(int alignment) {}
}
