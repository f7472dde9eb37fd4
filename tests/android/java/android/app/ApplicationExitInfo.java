package android.app;

public record ApplicationExitInfo(int getReason) {}
