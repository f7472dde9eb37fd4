package android.view.accessibility;

import android.graphics.Rect;
import android.os.Bundle;
import android.view.View;
import java.util.ArrayList;
import java.util.List;

public final class AccessibilityNodeInfo {
    public final int id;
    public final List<Integer> children = new ArrayList<>();
    public final List<Integer> actions = new ArrayList<>();
    public String label = "";
    private CharSequence className;

    private AccessibilityNodeInfo(int id) {
        this.id = id;
    }

    public static AccessibilityNodeInfo obtain(View host, int id) {
        return new AccessibilityNodeInfo(id);
    }

    public void addChild(View host, int child) {
        children.add(child);
    }

    public void addAction(int action) {
        actions.add(action);
    }

    public void setText(CharSequence text) {
        label = text.toString();
    }

    public void setContentDescription(CharSequence text) {
        label = text.toString();
    }

    public void setClassName(CharSequence name) {
        className = name;
    }

    public Bundle getExtras() {
        return new Bundle();
    }

    public void setBoundsInScreen(Rect bounds) {}
    public void setPackageName(CharSequence name) {}
    public void setParent(View host) {}
    public void setParent(View host, int parent) {}
    public void setLiveRegion(int mode) {}
    public void setAccessibilityFocused(boolean value) {}
    public void setCheckable(boolean value) {}
    public void setChecked(boolean value) {}
    public void setEditable(boolean value) {}
    public void setEnabled(boolean value) {}
    public void setFocusable(boolean value) {}
    public void setFocused(boolean value) {}
    public void setPassword(boolean value) {}
    public void setScrollable(boolean value) {}
    public void setSelected(boolean value) {}
    public void setVisibleToUser(boolean value) {}

    @Override
    public String toString() {
        return className + ": " + label;
    }
}
