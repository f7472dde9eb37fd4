package android.view;

/** Back, the only key there is, types nothing. */
public class KeyCharacterMap {
    public static int getDeadChar(int accent, int base) {
        return 0;
    }

    public int get(int key, int modifiers) {
        return 0;
    }

    public int getKeyboardType() {
        return 0;
    }
}
