package standin;

import android.view.View;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeProvider;
import java.util.List;
import java.util.stream.Stream;

/** Goes through a view's virtual children as TalkBack does. */
final class ScreenReader {
    private static final int HOST_VIEW_ID = -1;
    private static final int ACTION_CLICK = 16;

    private final AccessibilityNodeProvider provider;

    ScreenReader(View view) {
        provider = view.getAccessibilityDelegate().getAccessibilityNodeProvider(view);
    }

    private Stream<AccessibilityNodeInfo> below(int id) {
        AccessibilityNodeInfo node = provider.createAccessibilityNodeInfo(id);
        // The screen may have changed since its parent was read.
        return node == null
                ? Stream.empty()
                : Stream.concat(Stream.of(node), node.children.stream().flatMap(this::below));
    }

    List<String> read() {
        return below(HOST_VIEW_ID).map(AccessibilityNodeInfo::toString).toList();
    }

    boolean activate(String label) {
        return below(HOST_VIEW_ID)
                .filter(node -> node.actions.contains(ACTION_CLICK) && node.label.startsWith(label))
                .findFirst()
                .map(node -> provider.performAction(node.id, ACTION_CLICK, null))
                .orElse(false);
    }
}
