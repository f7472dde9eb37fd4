package android.view.accessibility;

import standin.Phone;

public final class AccessibilityManager {
    public boolean isEnabled() {
        return Phone.hasScreenReader;
    }
}
