package android.view;

import standin.Phone;

public record WindowInsets(Window window) {
    private static final int BAR = 24;

    public int getSystemWindowInsetTop() {
        return window.isImmersive ? 0 : BAR;
    }

    public int getSystemWindowInsetRight() {
        return 0;
    }

    public int getSystemWindowInsetBottom() {
        return window.isImmersive ? 0 : 2 * BAR;
    }

    public int getSystemWindowInsetLeft() {
        return 0;
    }

    public DisplayCutout getDisplayCutout() {
        Phone.since(28, "getDisplayCutout");
        boolean isUpright = Phone.height > Phone.width;
        int depth = Phone.NOTCH;
        return window.coversNotch ? new DisplayCutout(isUpright ? depth : 0, 0, 0, isUpright ? 0 : depth) : null;
    }
}
