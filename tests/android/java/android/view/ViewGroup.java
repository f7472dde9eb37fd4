package android.view;

import android.view.accessibility.AccessibilityEvent;
import standin.MainThread;
import standin.Phone;

public class ViewGroup extends View implements ViewParent {
    private final View child;

    public ViewGroup(Window window, View child) {
        super(window);
        this.child = child;
    }

    public View getChildAt(int index) {
        return index == 0 ? child : null;
    }

    @Override
    public boolean requestSendAccessibilityEvent(View from, AccessibilityEvent event) {
        MainThread.check("requestSendAccessibilityEvent");
        if (!Phone.hasScreenReader) {
            throw new IllegalStateException("an accessibility event was sent while accessibility is off");
        }
        Phone.report("accessibility", event.type);
        return true;
    }
}
