package tictactoe.cli.jvm.standin;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Container;
import java.awt.Font;
import java.awt.Image;
import java.awt.LayoutManager;
import java.awt.event.WindowListener;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.JMenuBar;
import javax.swing.JRootPane;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** Takes the place of a frame or a dialog, which, unlike the buttons in it, needs a screen. */
@SuppressWarnings("this-escape")
public class Window extends JComponent implements WindowConstants {
  // A frame's subclass can see these two, and an editor offers them for any argument.
  protected final JRootPane rootPane = new JRootPane();
  protected boolean rootPaneCheckingEnabled = true;

  private @Nullable String title;
  private boolean isModal;

  public Window() {
    this("");
  }

  public Window(String title) {
    this(null, title, false);
  }

  public Window(@Nullable Window owner) {
    this(owner, "", false);
  }

  public Window(@Nullable Window owner, String title) {
    this(owner, title, false);
  }

  public Window(@Nullable Window owner, boolean isModal) {
    this(owner, "", isModal);
  }

  public Window(@Nullable Window owner, String title, boolean isModal) {
    this.title = title;
    this.isModal = isModal;
    super.setVisible(false);
    super.setFont(new Font(Font.DIALOG, Font.PLAIN, 12));
    super.setLayout(new BorderLayout());
    super.addImpl(rootPane, BorderLayout.CENTER, -1);
  }

  public static void setDefaultLookAndFeelDecorated(boolean decorated) {}

  @Override
  protected void addImpl(Component component, Object constraints, int index) {
    getContentPane().add(component, constraints, index);
  }

  @Override
  public void remove(Component component) {
    getContentPane().remove(component);
  }

  @Override
  public void setLayout(LayoutManager layout) {
    getContentPane().setLayout(layout);
  }

  @Override
  @SuppressWarnings("deprecation") // Older books still teach it, and setVisible calls it.
  public void show() {
    super.show();
    Run.current().desktop().show(this);
  }

  @Override
  @SuppressWarnings("deprecation")
  public void hide() {
    Run.current().desktop().hide(this);
    super.hide();
  }

  @Override
  public JRootPane getRootPane() {
    return rootPane;
  }

  public Container getContentPane() {
    return rootPane.getContentPane();
  }

  public void setContentPane(Container pane) {
    rootPane.setContentPane(pane);
  }

  public JLayeredPane getLayeredPane() {
    return rootPane.getLayeredPane();
  }

  public Component getGlassPane() {
    return rootPane.getGlassPane();
  }

  public void setJMenuBar(JMenuBar menus) {
    rootPane.setJMenuBar(menus);
  }

  public @Nullable String getTitle() {
    return title;
  }

  public void setTitle(@Nullable String title) {
    this.title = title;
  }

  public boolean isModal() {
    return isModal;
  }

  public void setModal(boolean modal) {
    isModal = modal;
  }

  public void dispose() {
    setVisible(false);
  }

  public void pack() {
    setSize(0, 0);
  }

  public void setIconImage(Image icon) {}

  public void setResizable(boolean resizable) {}

  public void setUndecorated(boolean undecorated) {}

  public void setAlwaysOnTop(boolean onTop) {}

  public void setExtendedState(int state) {}

  public void setLocationRelativeTo(Component other) {}

  public void setLocationByPlatform(boolean byPlatform) {}

  public void setDefaultCloseOperation(int operation) {}

  public void addWindowListener(WindowListener listener) {}

  public void toFront() {}
}
