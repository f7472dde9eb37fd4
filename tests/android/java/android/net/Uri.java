package android.net;

public record Uri(String text) {
    @Override
    public String toString() {
        return text;
    }
}
