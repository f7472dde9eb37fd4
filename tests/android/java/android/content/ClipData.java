package android.content;

import java.util.List;
import standin.Phone;

public class ClipData {
    public record Item(CharSequence getText) {}

    public Item getItemAt(int index) {
        return List.of(new Item(Phone.clipboard)).get(index);
    }
}
