package android.view;

public record DisplayCutout(int getSafeInsetTop, int getSafeInsetRight, int getSafeInsetBottom, int getSafeInsetLeft) {}
