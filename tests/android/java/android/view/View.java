package android.view;

import android.content.Context;
import android.os.IBinder;
import android.view.accessibility.AccessibilityNodeProvider;
import standin.MainThread;
import standin.Phone;

public class View {
    private static final int IMMERSIVE_STICKY_FULLSCREEN_NO_NAVIGATION = 0x1000 | 0x4 | 0x2;

    private final Window window;
    private AccessibilityDelegate delegate;
    private OnHoverListener hoverListener;

    public interface OnHoverListener {
        boolean onHover(View view, MotionEvent event);
    }

    public static class AccessibilityDelegate {
        public AccessibilityNodeProvider getAccessibilityNodeProvider(View host) {
            return null;
        }
    }

    public View(Window window) {
        this.window = window;
    }

    public Context getContext() {
        return new Context();
    }

    public IBinder getWindowToken() {
        return null;
    }

    public boolean post(Runnable task) {
        MainThread.post(task);
        return true;
    }

    public void setSystemUiVisibility(int flags) {
        MainThread.check("setSystemUiVisibility");
        window.isImmersive = (~flags & IMMERSIVE_STICKY_FULLSCREEN_NO_NAVIGATION) == 0;
    }

    public WindowInsets getRootWindowInsets() {
        MainThread.check("getRootWindowInsets");
        return window.isAttached ? new WindowInsets(window) : null;
    }

    public boolean performHapticFeedback(int kind) {
        MainThread.check("performHapticFeedback");
        Phone.report("haptic", kind);
        return true;
    }

    public void invalidate() {
        MainThread.check("invalidate");
    }

    public void getLocationOnScreen(int[] corner) {
        MainThread.check("getLocationOnScreen");
    }

    public ViewParent getParent() {
        return new ViewGroup(window, this);
    }

    public AccessibilityDelegate getAccessibilityDelegate() {
        return delegate;
    }

    public void setAccessibilityDelegate(AccessibilityDelegate next) {
        MainThread.check("setAccessibilityDelegate");
        delegate = next;
    }

    public void setOnHoverListener(OnHoverListener listener) {
        MainThread.check("setOnHoverListener");
        hoverListener = listener;
    }

    public final boolean hover(MotionEvent event) {
        return hoverListener != null && hoverListener.onHover(this, event);
    }
}
