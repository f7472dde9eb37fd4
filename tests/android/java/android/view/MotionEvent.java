package android.view;

public record MotionEvent(int getAction, float getX, float getY) {}
