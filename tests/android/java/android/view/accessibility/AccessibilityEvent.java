package android.view.accessibility;

import android.view.View;
import java.util.ArrayList;
import java.util.List;

public final class AccessibilityEvent {
    public final int type;

    private AccessibilityEvent(int type) {
        this.type = type;
    }

    public static AccessibilityEvent obtain(int type) {
        return new AccessibilityEvent(type);
    }

    public List<CharSequence> getText() {
        return new ArrayList<>();
    }

    public void setPackageName(CharSequence name) {}
    public void setSource(View host, int id) {}
    public void setContentChangeTypes(int types) {}
    public void setBeforeText(CharSequence text) {}
    public void setFromIndex(int index) {}
    public void setAddedCount(int count) {}
    public void setRemovedCount(int count) {}
}
