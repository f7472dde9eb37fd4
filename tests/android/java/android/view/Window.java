package android.view;

import standin.MainThread;
import standin.Phone;

public class Window {
    private static final int FLAG_KEEP_SCREEN_ON = 0x80;

    public boolean isAttached;
    /** Whether the bars are hidden, and whether it is laid out under the notch. */
    boolean isImmersive;
    boolean coversNotch;

    public View getDecorView() {
        MainThread.check("getDecorView");
        return new View(this);
    }

    public WindowManager.LayoutParams getAttributes() {
        return new WindowManager.LayoutParams();
    }

    public void setAttributes(WindowManager.LayoutParams attributes) {
        MainThread.check("setAttributes");
        coversNotch = attributes.layoutInDisplayCutoutMode != 0;
        if (coversNotch) {
            Phone.since(28, "layoutInDisplayCutoutMode");
        }
    }

    public void addFlags(int flags) {
        changeFlags(flags, true);
    }

    public void clearFlags(int flags) {
        changeFlags(flags, false);
    }

    private void changeFlags(int flags, boolean areSet) {
        MainThread.check("setFlags");
        if (flags == FLAG_KEEP_SCREEN_ON) {
            Phone.report("awake", areSet);
        }
    }
}
